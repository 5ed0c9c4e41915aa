import { z } from 'zod';
import type { Parsed } from '../shape.js';
import { HEADINGS } from './map/types.js';
import { DIE_FACES, WINDS } from './wind.js';

export const rollSchema = z.object({ die: z.int().min(1).max(DIE_FACES), wind: z.enum(WINDS).optional() });

export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('draw'), shuffle: z.array(z.int()).optional() }),
  z.object({ do: z.literal('accept') }),
  z.object({ do: z.literal('refuse') }),
  z.object({ do: z.literal('roll'), ...rollSchema.partial().shape }),
  z.object({ do: z.literal('sail'), path: z.array(z.enum(HEADINGS)) }),
]);

export type VoyageAction = z.infer<typeof actionSchema>;

const seat = z.int();
/** `card` is a cargo's number. */
const cargoFields = { seat, card: z.int() };

/** A ship's whole move, in any variant. */
const sailSchema = rollSchema.extend({
  type: z.literal('sail'),
  seat,
  /** What the wind added: 2, 0 or -2. The roll gave `die + shift` dots; the ship may have stopped short. */
  shift: z.int(),
  /** Dots, from the one it left to the one it reached; only one if it did not move. */
  track: z.array(z.string()),
  /** Races: the dots still to go. */
  left: z.int().optional(),
});

export const eventSchema = z.discriminatedUnion('type', [
  sailSchema,
  // A roll that awaits its move. In the races a roll is the move, and gives only `sail`.
  rollSchema.extend({ type: z.literal('roll'), seat }),
  // The first visit to a port of the expedition card; `tokens` is the new total.
  z.object({ type: z.literal('visit'), seat, port: z.string(), tokens: z.int() }),
  z.object({ type: z.literal('draw'), mandatory: z.boolean(), ...cargoFields }),
  z.object({ type: z.literal(['accept', 'refuse', 'load']), ...cargoFields }),
  z.object({ type: z.literal('unload'), earned: z.int(), ...cargoFields }),
]);

export type SailEvent = Parsed<typeof sailSchema>;
export type VoyageEvent = Parsed<typeof eventSchema>;

export function withoutChance(action: VoyageAction): VoyageAction {
  return action.do === 'sail' ? { do: 'sail', path: action.path } : { do: action.do };
}
