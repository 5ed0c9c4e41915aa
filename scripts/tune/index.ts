// Learns the Cartagena players' weights by self-play, from a rough start, and rewrites their file.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  WEIGHTS_PER_FEATURE,
  type Weights,
  weightsOf,
} from '../../src/games/cartagena/computer/evaluator.js';
import { FEATURES } from '../../src/games/cartagena/computer/features.js';
import { MODES, type Mode } from '../../src/games/cartagena/pieces.js';
import { seededChance } from '../../src/games/chance.js';
import { at, chunks, range } from '../../src/lists.js';
import { packagePath } from '../../src/package-path.js';
import { newtonStep } from './fit.js';
import { wholeNumber } from './options.js';
import { selfPlay } from './self-play.js';

const { values } = parseArgs({
  options: {
    generations: { type: 'string', default: '20' },
    games: { type: 'string', default: '450' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string', default: packagePath('src/games/cartagena/computer/tuned.ts') },
  },
});

const ROUGH_START = {
  progress: [6, 6, 6, 6],
  aboard: [0.3, 0.3, 0.3, 0.3],
  firstFiveCards: [0.2, 0.2, 0.2, 0.2],
  usefulCards: [0.15, 0.15, 0.15, 0.15],
};

function tune(mode: Mode): Weights {
  const chance = seededChance(wholeNumber(values, 'seed'));
  const games = wholeNumber(values, 'games');
  let weights = weightsOf(ROUGH_START);
  for (const generation of range(wholeNumber(values, 'generations'))) {
    const trainingGames = range(games).map(() => selfPlay(weights, mode, chance));
    const step = newtonStep(weights, trainingGames);
    // The steps get smaller, so that luck in one generation changes little.
    const rate = Math.min(0.7, 4 / (generation + 1));
    weights = weights.map((weight, index) => weight + rate * at(step, index));
    const turns = trainingGames.reduce((sum, { samples }) => sum + samples.length + 1, 0) / games;
    console.log(`${mode}, generation ${generation + 1}: ${turns.toFixed(1)} turns a game`);
  }
  return weights;
}

function block(name: string, lines: readonly string[]): string[] {
  return [`${name}: {`, ...lines.map((line) => `  ${line}`), '},'];
}

function rowsOf(weights: Weights): string[] {
  const rounded = [...weights].map((weight) => Number(weight.toFixed(2)));
  return chunks(rounded, WEIGHTS_PER_FEATURE).map(
    (row, index) => `${at(FEATURES, index)}: [${row.join(', ')}],`,
  );
}

const tables = MODES.flatMap((mode) => block(mode, rowsOf(tune(mode))));
writeFileSync(
  values.out,
  [
    '// Written by `npm run tune`. `WeightTable` in evaluator.ts explains the columns.',
    'export const TUNED = {',
    ...tables.map((line) => `  ${line}`),
    '};\n',
  ].join('\n'),
);
