import { CARDS_PER_SYMBOL, type Card, SYMBOLS } from '../pieces.js';
import type { CartagenaView } from '../view.js';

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
