import type { Seat } from '../../game.js';
import { FEATURES, type Feature, measure } from './features.js';
import type { SearchBoard } from './search-board.js';

/**
 * Each feature has four weights: at the cell and at the boat for a crew that waits, then the same two for
 * the crew that moves next. The crew's progress blends each pair. A missing feature has weights of 0.
 */
export type WeightTable = Partial<Record<Feature, readonly number[]>>;
export const WEIGHTS_PER_FEATURE = 4;

/** A `WeightTable` as one flat array, in the order of `FEATURES`. */
export type Weights = Float64Array;

export function weightsOf(table: WeightTable): Weights {
  return Float64Array.from(FEATURES.flatMap((feature) => table[feature] ?? [0, 0, 0, 0]));
}

/** The score of a won game, beyond any that the weights can give. */
export const WON = 1000;

/** Scores the board at the end of a turn, as the log of the odds that the player who made it will win. */
export class Evaluator {
  private readonly features = new Float64Array(FEATURES.length);
  private seat: Seat = 0;
  private next: Seat = 0;
  private laterRivals = 0;

  constructor(
    private readonly board: SearchBoard,
    private readonly weights: Weights,
  ) {}

  /**
   * Scores from the mover's side from now on. Rivals after the next are scored only once, here, as the
   * board will change before they move.
   */
  beginTurn(): void {
    const { turn, seats } = this.board;
    this.seat = turn;
    this.next = (turn + 1) % seats;
    this.laterRivals = 0;
    for (let later = 2; later < seats; later++)
      this.laterRivals += Math.exp(this.strength((turn + later) % seats));
  }

  /** The full score is `own() - rivals()`. */
  own(): number {
    return this.board.hasWon(this.seat) ? WON : this.strength(this.seat);
  }

  rivals(): number {
    const next = this.strength(this.next);
    return this.board.seats === 2 ? next : Math.log(Math.exp(next) + this.laterRivals);
  }

  private strength(seat: Seat): number {
    const { board, weights, features } = this;
    measure(board, seat, board.openHands || seat === this.seat, features);
    let atCell = 0;
    let atBoat = 0;
    let place = seat === this.next ? 2 : 0;
    for (let index = 0; index < FEATURES.length; index++, place += WEIGHTS_PER_FEATURE) {
      const feature = features[index] ?? 0;
      atCell += feature * (weights[place] ?? 0);
      atBoat += feature * (weights[place + 1] ?? 0);
    }
    return atCell + (atBoat - atCell) * (features[0] ?? 0);
  }
}

export function chanceOfWinning(score: number): number {
  return 1 / (1 + Math.exp(-score));
}
