import type { View } from '../game.js';
import { CARDS_PER_SYMBOL, type Card, type Mode, SYMBOLS } from './pieces.js';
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

/** The cards that must be in the deck or a hidden hand, since the view shows them nowhere else. */
export function unseenCards({ hands, row, discards }: CartagenaView): Card[] {
  const seen = row.concat(discards, ...hands.map((hand) => hand ?? []));
  const unseen: Card[] = [];
  for (const symbol of SYMBOLS) {
    for (let count = seen.filter((card) => card === symbol).length; count < CARDS_PER_SYMBOL; count++)
      unseen.push(symbol);
  }
  return unseen;
}
