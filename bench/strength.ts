// Cartagena's levels against each other. To run only some matches: `npm run bench -- strength hard mixed`.
import { parseArgs } from 'node:util';
import { cartagena } from '../src/games/cartagena/index.js';
import type { Mode } from '../src/games/cartagena/pieces.js';
import { LEVELS } from '../src/games/game.js';
import { playGame, type SimulatedLevel, strategyOf } from '../src/games/simulate.js';
import { at, range } from '../src/lists.js';
import { holds, verdict } from './figures.js';
import { modesOf, TimedPlayer, winsOf } from './matches.js';

/** Tuning draws its seeds at random from all 2³², so it is very unlikely to have used these. */
const FIRST_SEED = 5_000_000;

/** The share of the wins that a level is to have against the one below. */
const RUNG = { least: 0.6, most: 0.9 };

interface Match {
  /** The first is the one measured. */
  readonly players: readonly SimulatedLevel[];
  readonly least: number | Record<Mode, number>;
  readonly most?: number;
}

const MATCHES: Record<string, Match> = {
  easy: { players: ['easy', 'random'], least: 0.9 },
  ...Object.fromEntries(
    LEVELS.slice(1).map((level, below) => [level, { players: [level, at(LEVELS, below)], ...RUNG }]),
  ),
  expert: { players: ['expert', 'hard'], ...RUNG, least: { jamaica: 0.6, tortuga: 0.7 } },
  'four-players': { players: ['hard', 'normal', 'normal', 'normal'], least: 0.35 },
  'expert-at-four': { players: ['expert', 'hard', 'hard', 'hard'], least: 0.25 },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '400' }, mode: { type: 'string' } },
});
const games = Number(values.games);

function match(mode: Mode, { players, least, most }: Match): void {
  const strategies = players.map((level) => strategyOf(cartagena, level));
  const measured = new TimedPlayer(at(strategies, 0));
  const wins = winsOf(mode, measured.play, strategies.slice(1), games, FIRST_SEED);
  const target = typeof least === 'number' ? least : least[mode];
  const ceiling = most ? `; at most ${100 * most}% ${holds(wins / games <= most)}` : '';
  console.log(`${mode}, ${players.join(' v ')}: ${verdict(wins, games, target)}${ceiling}`);
  console.log(`  ${players[0]} thinks ${measured}`);
}

function mixes(seats: number, levels: readonly SimulatedLevel[]): SimulatedLevel[][] {
  if (seats === 0) return [[]];
  return levels.flatMap((level, index) =>
    mixes(seats - 1, levels.slice(index)).map((rest) => [level, ...rest]),
  );
}

/** Every mix of the quick levels at every size of table, and each slow level with each level. */
function mixed(mode: Mode): void {
  const [quick, slow] = [LEVELS.slice(0, -2), LEVELS.slice(-2)];
  const tables = [
    ...[2, 3, 4, 5].flatMap((seats) => mixes(seats, quick)),
    ...slow.flatMap((level) =>
      LEVELS.map((other, index) => [level, ...range(1 + (index % 4)).map(() => other)]),
    ),
  ];
  const lengths = tables.map((players, game) => {
    const strategies = players.map((_, seat) =>
      strategyOf(cartagena, at(players, (seat + game) % players.length)),
    );
    const { steps, end } = playGame(cartagena, { mode }, strategies, FIRST_SEED + game);
    return end.winner === null
      ? Infinity
      : Math.ceil(steps.filter((step) => step.endsTurn).length / players.length);
  });
  console.log(
    `${mode}, mixed levels, games that end: ${verdict(lengths.filter(Number.isFinite).length, tables.length, 1)}`,
  );
  console.log(`  the longest took ${Math.max(...lengths)} rounds`);
}

const names = [...Object.keys(MATCHES), 'mixed'];
if (
  positionals.some((name) => !names.includes(name)) ||
  !(Number.isInteger(games) && games > 0) ||
  modesOf(values.mode).length === 0
) {
  console.error(`Usage: npm run bench -- strength [--games N] [--mode M] [${names.join('] [')}]`);
  process.exit(1);
}
for (const name of positionals.length > 0 ? positionals : names) {
  const chosen = MATCHES[name];
  for (const mode of modesOf(values.mode)) {
    if (chosen) match(mode, chosen);
    else mixed(mode);
  }
}
