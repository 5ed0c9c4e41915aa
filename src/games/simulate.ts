import { at, range } from '../lists.js';
import { unwrap } from '../result.js';
import { type Chance, pick, seededChance } from './chance.js';
import { type Game, type GameTypes, LEVELS, type Step } from './game.js';
import { completePicks } from './picks.js';
import { MAX_ACTIONS } from './record.js';

export const SIMULATED_LEVELS = ['random', ...LEVELS] as const;
export type SimulatedLevel = (typeof SIMULATED_LEVELS)[number];

/** Chooses the actions for a seat, as `Game.plan` does. */
export type Strategy<T extends GameTypes = GameTypes> = (
  view: T['view'],
  chance: Chance,
  recent?: readonly T['event'][],
  turns?: number,
) => T['action'][];

export interface Simulation<T extends GameTypes = GameTypes> {
  readonly options: T['options'];
  /** By seat. The caller checks their number against `game.seats`. */
  readonly players: readonly SimulatedLevel[];
  readonly games: number;
  readonly seed: number;
}

export interface Tally {
  /** By seat. */
  readonly wins: number[];
  /** Turns per player in a game. */
  readonly meanTurns: number;
  /** Games that had no winner after `MAX_ACTIONS` and were stopped. */
  readonly unfinished: number;
}

export interface PlayedGame<T extends GameTypes = GameTypes> {
  readonly start: T['position'];
  readonly steps: readonly Step<T>[];
  readonly end: T['view'];
}

const SEEDS = 2 ** 32;

export function strategyOf<T extends GameTypes>(game: Game<T>, level: SimulatedLevel): Strategy<T> {
  return level === 'random'
    ? (view, chance) => [pick(game.legalActions(view), chance)]
    : (view, chance, recent, turns) => game.plan(view, level, chance, recent, turns);
}

/** One whole game. A seed gives the same deal whoever plays, so a pairing can be repeated with seats swapped. */
export function playGame<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  strategies: readonly Strategy<T>[],
  seed: number,
): PlayedGame<T> {
  const luck = seededChance(seed);
  const guesses = seededChance(luck.below(SEEDS));
  const noPicks = strategies.map(() => []);
  const start = game.setUp(options, completePicks(game, options, noPicks, luck), luck);
  const steps: Step<T>[] = [];
  const events: T['event'][] = [];
  let position = start;
  let turns = 0;
  let seen = game.view(position, null);
  while (seen.winner === null && steps.length < MAX_ACTIONS) {
    const actions = at(strategies, seen.turn)(game.view(position, seen.turn), guesses, events, turns);
    if (actions.length === 0) throw new Error(`Seat ${seen.turn} has no action in a game of ${game.id}`);
    for (const action of actions) {
      const step = unwrap(game.apply(position, action, luck));
      steps.push(step);
      events.push(...step.events);
      position = step.position;
      if (step.endsTurn) turns++;
    }
    seen = game.view(position, null);
  }
  return { start, steps, end: seen };
}

export function simulate<T extends GameTypes>(game: Game<T>, simulation: Simulation<T>): Tally {
  const { options, players, games } = simulation;
  const seeds = seededChance(simulation.seed);
  const strategies = players.map((level) => strategyOf(game, level));
  const results = range(games).map(() => {
    const { steps, end } = playGame(game, options, strategies, seeds.below(SEEDS));
    return { winner: end.winner, turns: steps.filter((step) => step.endsTurn).length };
  });
  const turns = results.reduce((sum, result) => sum + result.turns, 0);
  return {
    wins: players.map((_, seat) => results.filter(({ winner }) => winner === seat).length),
    meanTurns: turns / Math.max(1, games * players.length),
    unfinished: results.filter(({ winner }) => winner === null).length,
  };
}
