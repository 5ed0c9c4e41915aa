// Cartagena's levels against each other. To run only some matches: `npm run bench -- strength hard --players 3,4`.
import { parseArgs } from 'node:util';
import { cartagena } from '../src/games/cartagena/index.js';
import { type CartagenaOptions, optionsSchema } from '../src/games/cartagena/options.js';
import { FULL_CREW, type Mode } from '../src/games/cartagena/pieces.js';
import { LEVELS, type Level } from '../src/games/game.js';
import { playGame, SIMULATED_LEVELS, type SimulatedLevel, strategyOf } from '../src/games/simulate.js';
import { at, range } from '../src/lists.js';
import { holds, verdict } from './figures.js';
import { modesOf, TimedPlayer, winsOf } from './matches.js';

/** Tuning draws its seeds at random from all 2³², so it is very unlikely to have used these. */
const FIRST_SEED = 6_000_000;

/** Among seats of the level below, a level is to win this many times its even share. */
const TIMES_EVEN = 1.2;
/** If a level won more of its duels than this, the ladder would lack a step. */
const MOST_IN_DUEL = 0.9;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '300' },
    mode: { type: 'string' },
    players: { type: 'string', default: '2' },
    pirates: { type: 'string', default: '6' },
  },
});
const games = Number(values.games);

/** One seat of a level, among seats of the level below. */
function match(options: CartagenaOptions, level: Level, seats: number): void {
  const below = at(SIMULATED_LEVELS, SIMULATED_LEVELS.indexOf(level) - 1);
  const measured = new TimedPlayer(strategyOf(cartagena, level));
  const rivals = range(seats - 1).map(() => strategyOf(cartagena, below));
  const wins = winsOf(options, measured.play, rivals, games, FIRST_SEED);
  const isRung = seats === 2 && options.pirates === FULL_CREW && level !== 'easy';
  const ceiling = isRung ? `; at most ${100 * MOST_IN_DUEL}% ${holds(wins / games <= MOST_IN_DUEL)}` : '';
  const result = verdict(wins, games, TIMES_EVEN / seats);
  console.log(
    `${options.mode}, ${options.pirates} pirates, ${level} v ${seats - 1} ${below}: ${result}${ceiling}`,
  );
  console.log(`  ${level} thinks ${measured}`);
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

const names: string[] = [...LEVELS, 'mixed'];
const tableSizes = values.players.split(',').map(Number);
const crewSizes = values.pirates.split(',').map(Number);
if (
  positionals.some((name) => !names.includes(name)) ||
  !(Number.isInteger(games) && games > 0) ||
  modesOf(values.mode).length === 0 ||
  tableSizes.some((seats) => ![2, 3, 4, 5].includes(seats)) ||
  crewSizes.some((pirates) => !optionsSchema.safeParse({ pirates }).success)
) {
  console.error(
    `Usage: npm run bench -- strength [--games N] [--mode M] [--players 2,3,4,5] [--pirates 3,4,5,6] [${names.join('] [')}]`,
  );
  process.exit(1);
}
for (const name of positionals.length > 0 ? positionals : names) {
  const level = LEVELS.find((known) => known === name);
  for (const mode of modesOf(values.mode)) {
    if (!level) mixed(mode);
    else
      for (const pirates of crewSizes) for (const seats of tableSizes) match({ mode, pirates }, level, seats);
  }
}
