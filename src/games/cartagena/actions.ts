import { z } from 'zod';
import type { Seat } from '../game.js';
import { type Card, SYMBOLS } from './pieces.js';

const shuffle = z.array(z.enum(SYMBOLS)).optional();

export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('forward'), card: z.enum(SYMBOLS), from: z.int() }),
  z.object({ do: z.literal('back'), from: z.int(), shuffle }),
  z.object({ do: z.literal('end'), shuffle }),
]);

export type CartagenaAction = z.infer<typeof actionSchema>;

interface Move {
  readonly seat: Seat;
  readonly from: number;
  readonly to: number;
}

/** `cards` is present only if the event's reader may know what was drawn. */
interface Draw {
  readonly drew: number;
  readonly cards?: readonly Card[];
}

export type CartagenaEvent =
  | ({ readonly type: 'forward'; readonly card: Card } & Move)
  | ({ readonly type: 'back' } & Move & Draw)
  | ({ readonly type: 'pass'; readonly seat: Seat } & Draw);

const moveFields = { seat: z.int(), from: z.int(), to: z.int() };
const drawFields = { drew: z.int(), cards: z.array(z.enum(SYMBOLS)).optional() };

export const eventSchema: z.ZodType<CartagenaEvent> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('forward'), card: z.enum(SYMBOLS), ...moveFields }),
  z.object({ type: z.literal('back'), ...moveFields, ...drawFields }),
  z.object({ type: z.literal('pass'), seat: z.int(), ...drawFields }),
]);

export function withoutChance(action: CartagenaAction): CartagenaAction {
  if (action.do === 'forward') return { do: 'forward', card: action.card, from: action.from };
  return action.do === 'back' ? { do: 'back', from: action.from } : { do: 'end' };
}
