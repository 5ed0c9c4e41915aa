// Voyage's computer players against each other and against fixed strategies, and how long its games last.
import { parseArgs } from 'node:util';
import type { Level } from '../src/games/game.js';
import { playGame, type Strategy, simulate, strategyOf } from '../src/games/simulate.js';
import { voyage } from '../src/games/voyage/index.js';
import type { Voyage } from '../src/games/voyage/types.js';
import type { Variant } from '../src/games/voyage/view.js';
import { range } from '../src/lists.js';
import { cpuTime, verdict } from './figures.js';

/** Tuning used seeds from 1,000,000 to 1,001,000. */
const FIRST_SEED = 5_000_000;
const TURN_BUDGETS = { race: 35, wind: 35, expedition: 60, cargo: 80 };

const { values } = parseArgs({ options: { games: { type: 'string', default: '1000' } } });
const games = Number(values.games);

const level = (name: Level) => strategyOf(voyage, name);

/** Sails as `normal` does, and gives every offer the same answer. */
function always(answer: 'accept' | 'refuse'): Strategy<Voyage> {
  return (view, chance) => (view.offer === null ? voyage.plan(view, 'normal', chance) : [{ do: answer }]);
}

let longestPlanTime = 0;

const hard: Strategy<Voyage> = (view, chance) => {
  const began = cpuTime();
  const actions = voyage.plan(view, 'hard', chance);
  longestPlanTime = Math.max(longestPlanTime, cpuTime() - began);
  return actions;
};

/** Each seed is played from both seats. */
function match(title: string, variant: Variant, players: Strategy<Voyage>[], target: number): void {
  const wins = range(games).filter((game) => {
    const seat = game % 2;
    const seated = seat === 0 ? players : players.toReversed();
    return (
      playGame(voyage, { variant, map: 1 }, seated, FIRST_SEED + Math.floor(game / 2)).end.winner === seat
    );
  });
  console.log(`${variant}, ${title}: ${verdict(wins.length, games, target)}`);
}

/** Two players make the longest game, because a game ends when its luckiest player finishes. */
function length(variant: Variant, wind?: true): void {
  const options = { variant, wind, map: 1 } as const;
  const { meanTurns } = simulate(voyage, {
    options,
    players: ['normal', 'normal'],
    games: Math.ceil(games / 10),
    seed: FIRST_SEED,
  });
  const budget = TURN_BUDGETS[variant];
  if (meanTurns > budget) process.exitCode = 1;
  console.log(
    `${variant}${wind ? ' with wind' : ''}: ${meanTurns.toFixed(1)} turns a player; budget ${budget}`,
  );
}

for (const variant of ['race', 'wind', 'expedition', 'cargo'] as const) length(variant);
for (const variant of ['expedition', 'cargo'] as const) length(variant, true);
match('hard v refusing every offer', 'cargo', [hard, always('refuse')], 0.55);
match('hard v accepting every offer', 'cargo', [hard, always('accept')], 0.55);
for (const variant of ['cargo', 'expedition'] as const) {
  match('hard v normal', variant, [hard, level('normal')], 0.5);
  match('normal v easy', variant, [level('normal'), level('easy')], 0.5);
}
console.log(
  `hard's longest turn, including the building of its lookup tables: ${longestPlanTime.toFixed(0)} ms of CPU`,
);
