// Cartagena's levels against each other. To run only some matches: `npm run bench -- strength hard mixed`.
import { parseArgs } from 'node:util';
import { cartagena } from '../src/games/cartagena/index.js';
import { MODES, type Mode } from '../src/games/cartagena/pieces.js';
import type { Cartagena } from '../src/games/cartagena/types.js';
import { LEVELS } from '../src/games/game.js';
import { playGame, type SimulatedLevel, type Strategy, strategyOf } from '../src/games/simulate.js';
import { at, range } from '../src/lists.js';
import { cpuTime, verdict } from './figures.js';

/** Tuning draws its seeds at random from all 2³², so it is very unlikely to have used these. */
const FIRST_SEED = 5_000_000;

/** The first player is the one measured. */
const MATCHES: Record<string, { players: SimulatedLevel[]; target: number }> = {
  easy: { players: ['easy', 'random'], target: 0.9 },
  normal: { players: ['normal', 'easy'], target: 0.8 },
  hard: { players: ['hard', 'normal'], target: 0.65 },
  'four-players': { players: ['hard', 'normal', 'normal', 'normal'], target: 0.35 },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '400' } },
});
const games = Number(values.games);

/** Adds the CPU time of each turn that the strategy plays to `turns`. */
function timed(strategy: Strategy<Cartagena>, turns: number[]): Strategy<Cartagena> {
  return (view, chance) => {
    const began = cpuTime();
    const actions = strategy(view, chance);
    turns.push(cpuTime() - began + (view.actionsTaken > 0 ? (turns.pop() ?? 0) : 0));
    return actions;
  };
}

/** Each deal is played once from every seat. */
function match(mode: Mode, players: readonly SimulatedLevel[], target: number): void {
  const times: number[] = [];
  const strategies = players.map((level) => strategyOf(cartagena, level));
  const measured = timed(at(strategies, 0), times);
  const wins = range(games).filter((game) => {
    const seat = game % players.length;
    const seated = strategies.slice(1).toSpliced(seat, 0, measured);
    return (
      playGame(cartagena, { mode }, seated, FIRST_SEED + Math.floor(game / players.length)).end.winner ===
      seat
    );
  });
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const most = times.reduce((left, right) => Math.max(left, right));
  console.log(`${mode}, ${players.join(' v ')}: ${verdict(wins.length, games, target)}`);
  console.log(`  ${players[0]} thinks ${mean.toFixed(1)} ms of CPU a turn, at most ${most.toFixed(0)} ms`);
}

function mixes(seats: number, levels: readonly SimulatedLevel[]): SimulatedLevel[][] {
  if (seats === 0) return [[]];
  return levels.flatMap((level, index) =>
    mixes(seats - 1, levels.slice(index)).map((rest) => [level, ...rest]),
  );
}

/** Every mix of levels at every size of table, with fewer games for the slow `hard`. */
function mixed(mode: Mode): void {
  const tables = [2, 3, 4, 5]
    .flatMap((seats) => mixes(seats, LEVELS))
    .flatMap((players) => range(Math.ceil(games / (players.includes('hard') ? 400 : 20))).map(() => players));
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
    `${mode}, every mix of levels, games that end: ${verdict(lengths.filter(Number.isFinite).length, tables.length, 1)}`,
  );
  console.log(`  the longest took ${Math.max(...lengths)} rounds`);
}

const names = [...Object.keys(MATCHES), 'mixed'];
if (positionals.some((name) => !names.includes(name)) || !(Number.isInteger(games) && games > 0)) {
  console.error(`Usage: npm run bench -- strength [--games N] [${names.join('] [')}]`);
  process.exit(1);
}
for (const name of positionals.length > 0 ? positionals : names) {
  const chosen = MATCHES[name];
  for (const mode of MODES) {
    if (chosen) match(mode, chosen.players, chosen.target);
    else mixed(mode);
  }
}
