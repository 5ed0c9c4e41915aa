import { z } from 'zod';
import { range } from '../../lists.js';
import { ok, type Result, refuse } from '../../result.js';
import type { Seat } from '../game.js';
import { readShape } from '../shape.js';
import type { CartagenaOptions } from './options.js';
import { crewSizeOf } from './options.js';
import {
  ACTIONS_PER_TURN,
  BOAT,
  CARDS_PER_SYMBOL,
  type Card,
  ENTRANCE,
  type Mode,
  ROW_LENGTH,
  SPACE_CAPACITY,
  SYMBOLS,
  sortedCards,
  TUNNEL_LENGTH,
} from './pieces.js';
import { type Board, piratesAboard, piratesOn, winnerOf } from './tunnel.js';
import type { CartagenaView } from './view.js';

export interface CartagenaPosition extends Board {
  readonly is: 'position';
  readonly mode: Mode;
  readonly hands: readonly (readonly Card[])[];
  /** Next card first; empty in Jamaica. */
  readonly row: readonly Card[];
  /** Top card first. */
  readonly deck: readonly Card[];
  readonly discards: readonly Card[];
  readonly turn: Seat;
  readonly actionsTaken: number;
}

const cards = z.array(z.enum(SYMBOLS));

const writtenSchema = z.object({
  tunnel: cards.length(TUNNEL_LENGTH),
  pirates: z.array(z.array(z.int().min(ENTRANCE).max(BOAT))),
  hands: z.array(cards),
  row: cards.max(ROW_LENGTH).default([]),
  deck: cards,
  discards: cards.default([]),
  turn: z.int().min(0),
  actionsTaken: z.int().min(0).lt(ACTIONS_PER_TURN).default(0),
});

export function readPosition(
  written: unknown,
  options: CartagenaOptions,
  seats: number,
): Result<CartagenaPosition> {
  const { mode } = options;
  const size = crewSizeOf(options);
  const shape = readShape(writtenSchema, written, 'position');
  if (!shape.ok) return shape;
  const { pirates, hands, row, deck, discards, turn } = shape.value;
  if (pirates.length !== seats || hands.length !== seats) return refuse('cartagena-bad-seats', { seats });
  if (pirates.some((crew) => crew.length !== size)) return refuse('cartagena-bad-crew', { size });
  if (turn >= seats) return refuse('record-bad-turn', { turn, last: seats - 1 });
  if (mode === 'jamaica' && row.length > 0) return refuse('cartagena-bad-row');

  const everyCard = [...hands.flat(), ...row, ...deck, ...discards];
  for (const symbol of SYMBOLS) {
    const count = everyCard.filter((card) => card === symbol).length;
    if (count !== CARDS_PER_SYMBOL) return refuse('cartagena-bad-cards', { symbol, count });
  }
  const crowded = range(BOAT).find((space) => space > 0 && piratesOn(shape.value, space) > SPACE_CAPACITY);
  if (crowded) return refuse('cartagena-bad-crowd', { space: crowded });
  if (pirates.filter((crew) => piratesAboard(crew) === size).length > 1) {
    return refuse('cartagena-bad-winners');
  }
  const crews = pirates.map((crew) => crew.toSorted((left, right) => left - right));
  return ok({ is: 'position', mode, ...shape.value, pirates: crews });
}

export function writePosition(position: CartagenaPosition): object {
  const { tunnel, pirates, hands, row, deck, discards, turn, actionsTaken } = position;
  return { tunnel, pirates, hands, row, deck, discards, turn, actionsTaken };
}

export function viewOf(position: CartagenaPosition, seat: Seat | null): CartagenaView {
  const { mode, hands } = position;
  return {
    is: 'view',
    seat,
    mode,
    tunnel: position.tunnel,
    pirates: position.pirates,
    hands: hands.map((hand, owner) => (mode === 'tortuga' || owner === seat ? sortedCards(hand) : null)),
    handSizes: hands.map((hand) => hand.length),
    row: position.row,
    deckSize: position.deck.length,
    discards: position.discards,
    turn: position.turn,
    actionsTaken: position.actionsTaken,
    winner: winnerOf(position),
  };
}
