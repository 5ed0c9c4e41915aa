import type { View } from '../game.js';
import type { Card, Mode } from './pieces.js';
import type { Board } from './tunnel.js';

export interface CartagenaView extends View, Board {
  readonly mode: Mode;
  /** Sorted by symbol; null where the hand is hidden from this view. */
  readonly hands: readonly (readonly Card[] | null)[];
  readonly handSizes: readonly number[];
  /** Next card first; empty in Jamaica. */
  readonly row: readonly Card[];
  readonly deckSize: number;
  /** Every discard was played in the open. */
  readonly discards: readonly Card[];
  readonly actionsTaken: number;
}
