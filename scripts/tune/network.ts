// Trains one of `expert`'s networks by self-play, from nothing, and rewrites its file.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { HIDDEN, type Network, networkFile } from '../../src/games/cartagena/computer/network.js';
import { INPUTS } from '../../src/games/cartagena/computer/network-inputs.js';
import { TABLE_SIZES } from '../../src/games/cartagena/computer/table-size.js';
import { MODES } from '../../src/games/cartagena/pieces.js';
import { pick, seededChance } from '../../src/games/chance.js';
import { chunks, range } from '../../src/lists.js';
import { NetworkFit } from './network-fit.js';
import { type Example, examplesOfGame } from './network-games.js';
import { oneOf, wholeNumber } from './options.js';

const GAMES_PER_GENERATION = 500;
const EXAMPLES_KEPT = 300_000;
const BATCH = 256;
/** How often an example is learnt from, on average. */
const USES = 5;
const FIRST_RATE = 0.002;
/** Each game has one of these. Most people play with a full crew. */
const CREW_SIZES = [3, 4, 5, 6, 6];

const { values } = parseArgs({
  options: {
    mode: { type: 'string', default: 'jamaica' },
    players: { type: 'string', default: 'two' },
    generations: { type: 'string', default: '60' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string' },
  },
});
const mode = oneOf(values, 'mode', MODES);
const size = `${oneOf(values, 'players', ['two', 'more'])}Players` as const;
const perUnit = INPUTS[size] + 2;
const generations = wholeNumber(values, 'generations');
const chance = seededChance(wholeNumber(values, 'seed'));

const play = (network: Network) =>
  range(GAMES_PER_GENERATION).flatMap(() =>
    examplesOfGame(
      { mode, pirates: pick(CREW_SIZES, chance) },
      pick(TABLE_SIZES[size], chance),
      network,
      chance,
    ),
  );

function save(network: Network): void {
  const rounded = [...network].map((weight) => Number(weight.toPrecision(3)));
  writeFileSync(
    values.out ?? networkFile(mode, size),
    `[\n${chunks(rounded, perUnit)
      .map((row) => JSON.stringify(row))
      .join(',\n')}\n]\n`,
  );
}

const fit = new NetworkFit(play(new Float32Array(HIDDEN * perUnit)), chance);
let examples: Example[] = [];
for (const generation of range(generations)) {
  const fresh = play(fit.network).map((example) => fit.standardised(example));
  examples = examples.concat(fresh).slice(-EXAMPLES_KEPT);
  // The steps get smaller, so that luck in one generation changes little.
  const rate = FIRST_RATE * (1 - generation / generations);
  for (const _ of range(Math.ceil((fresh.length * USES) / BATCH)))
    fit.learn(
      range(BATCH).map(() => pick(examples, chance)),
      rate,
    );
  save(fit.network);
  console.log(
    `generation ${generation + 1}: ${(fresh.length / GAMES_PER_GENERATION).toFixed(1)} choices a game`,
  );
}
