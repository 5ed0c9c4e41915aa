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

type Drawing = { -readonly [Key in keyof Drawn]: Drawn[Key] };

/** Draws up to `count` cards, from the deck or the row. `written` is a record's outcome of the shuffle. */
export function draw(
  { mode, row, deck, discards }: CartagenaPosition,
  count: number,
  written: Card[] | undefined,
  chance: Chance,
): Result<Drawn> {
  const drawing: Drawing = { cards: [], row, deck, discards, shuffle: undefined, reveals: false };
  drawing.cards = (mode === 'tortuga' ? fromRow : fromDeck)(drawing, count, written, chance);
  if (written && !drawing.shuffle) return refuse('record-needless-shuffle');
  if (written && !sameItems(written, discards)) return refuse('record-bad-shuffle');
  return ok(drawing);
}

function fromDeck(drawing: Drawing, wanted: number, written: Card[] | undefined, chance: Chance): Card[] {
  const taken = drawing.deck.slice(0, wanted);
  drawing.deck = drawing.deck.slice(wanted);
  drawing.reveals ||= taken.length > 0;
  if (taken.length === wanted || drawing.discards.length === 0) return taken;
  drawing.shuffle = written ?? shuffled(drawing.discards, chance);
  drawing.deck = drawing.shuffle;
  drawing.discards = [];
  return [...taken, ...fromDeck(drawing, wanted - taken.length, written, chance)];
}

function fromRow(drawing: Drawing, wanted: number, written: Card[] | undefined, chance: Chance): Card[] {
  const taken: Card[] = [];
  if (wanted > 0 && drawing.row.length === 0) drawing.row = fromDeck(drawing, ROW_LENGTH, written, chance);
  while (taken.length < wanted && drawing.row[0]) {
    taken.push(drawing.row[0]);
    drawing.row =
      drawing.row.length > 1 ? drawing.row.slice(1) : fromDeck(drawing, ROW_LENGTH, written, chance);
  }
  return taken;
}
