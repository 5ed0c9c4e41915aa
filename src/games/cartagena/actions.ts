import { z } from 'zod';
import type { Parsed } from '../shape.js';
import { SYMBOLS } from './pieces.js';

const shuffle = z.array(z.enum(SYMBOLS)).optional();

export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('forward'), card: z.enum(SYMBOLS), from: z.int() }),
  z.object({ do: z.literal('back'), from: z.int(), shuffle }),
  z.object({ do: z.literal('end'), shuffle }),
]);

export type CartagenaAction = z.infer<typeof actionSchema>;

const moveFields = { seat: z.int(), from: z.int(), to: z.int() };
/** `cards` is present only if the event's reader may know what was drawn. */
const drawFields = { drew: z.int(), cards: z.array(z.enum(SYMBOLS)).optional() };

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('forward'), card: z.enum(SYMBOLS), ...moveFields }),
  z.object({ type: z.literal('back'), ...moveFields, ...drawFields }),
  z.object({ type: z.literal('pass'), seat: z.int(), ...drawFields }),
]);

export type CartagenaEvent = Parsed<typeof eventSchema>;

export function withoutChance(action: CartagenaAction): CartagenaAction {
  if (action.do === 'forward') return { do: 'forward', card: action.card, from: action.from };
  return action.do === 'back' ? { do: 'back', from: action.from } : { do: 'end' };
}
