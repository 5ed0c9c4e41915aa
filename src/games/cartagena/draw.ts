import { sameItems } from '../../lists.js';
import { ok, type Result, refuse } from '../../result.js';
import { type Chance, shuffled } from '../chance.js';
import { type Card, ROW_LENGTH } from './pieces.js';
import type { CartagenaPosition } from './position.js';

export interface Drawn extends Pick<CartagenaPosition, 'row' | 'deck' | 'discards'> {
  readonly cards: readonly Card[];
  /** The new deck, if the discards had to be shuffled. */
  readonly shuffle: Card[] | undefined;
  /** Whether any card came off the face-down deck. */
  readonly reveals: boolean;
}

/** Draws up to `count` cards, from the deck or the row. `written` is a record's outcome of the shuffle. */
export function draw(
  position: CartagenaPosition,
  count: number,
  written: Card[] | undefined,
  chance: Chance,
): Result<Drawn> {
  let { row, deck, discards } = position;
  let shuffle: Card[] | undefined;
  let reveals = false;

  function fromDeck(wanted: number): Card[] {
    const taken = deck.slice(0, wanted);
    deck = deck.slice(wanted);
    reveals ||= taken.length > 0;
    if (taken.length === wanted || discards.length === 0) return taken;
    shuffle = written ?? shuffled(discards, chance);
    deck = shuffle;
    discards = [];
    return [...taken, ...fromDeck(wanted - taken.length)];
  }

  function fromRow(wanted: number): Card[] {
    const taken: Card[] = [];
    if (wanted > 0 && row.length === 0) row = fromDeck(ROW_LENGTH);
    while (taken.length < wanted && row[0]) {
      taken.push(row[0]);
      row = row.length > 1 ? row.slice(1) : fromDeck(ROW_LENGTH);
    }
    return taken;
  }

  const cards = position.mode === 'tortuga' ? fromRow(count) : fromDeck(count);
  if (written && !shuffle) return refuse('record-needless-shuffle');
  if (written && !sameItems(written, position.discards)) return refuse('record-bad-shuffle');
  return ok({ cards, row, deck, discards, shuffle, reveals });
}
