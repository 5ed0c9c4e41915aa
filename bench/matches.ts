// Matches of Cartagena between strategies.
import { cartagena } from '../src/games/cartagena/index.js';
import type { CartagenaOptions } from '../src/games/cartagena/options.js';
import { MODES, type Mode } from '../src/games/cartagena/pieces.js';
import type { Cartagena } from '../src/games/cartagena/types.js';
import { playGame, type Strategy } from '../src/games/simulate.js';
import { range } from '../src/lists.js';
import { cpuTime } from './figures.js';

/** Both modes, unless `--mode` names one. */
export function modesOf(named: string | undefined): Mode[] {
  return MODES.filter((mode) => named === undefined || mode === named);
}

/** A strategy that keeps the CPU time of each of its turns. */
export class TimedPlayer {
  readonly #turns: number[] = [];
  #total = 0;

  constructor(private readonly strategy: Strategy<Cartagena>) {}

  readonly play: Strategy<Cartagena> = (view, chance, recent) => {
    const began = cpuTime();
    const actions = this.strategy(view, chance, recent);
    const spent = cpuTime() - began;
    this.#total += spent;
    this.#turns.push(spent + (view.actionsTaken > 0 ? (this.#turns.pop() ?? 0) : 0));
    return actions;
  };

  get turns(): number {
    return this.#turns.length;
  }

  get meanTime(): number {
    return this.#total / this.turns;
  }

  toString(): string {
    const most = this.#turns.reduce((left, right) => Math.max(left, right));
    return `${this.meanTime.toFixed(1)} ms of CPU a turn, at most ${most.toFixed(0)} ms`;
  }
}

/** How many games `measured` wins. Each deal is played once from every seat. */
export function winsOf(
  options: CartagenaOptions,
  measured: Strategy<Cartagena>,
  rivals: readonly Strategy<Cartagena>[],
  games: number,
  firstSeed: number,
): number {
  const seats = rivals.length + 1;
  return range(games).filter((game) => {
    const seat = game % seats;
    const seated = rivals.toSpliced(seat, 0, measured);
    return playGame(cartagena, options, seated, firstSeed + Math.floor(game / seats)).end.winner === seat;
  }).length;
}
