import { z } from 'zod';
import type { Seat } from '../game.js';
import { HEADINGS } from './map/types.js';
import { DIE_FACES, type Roll, WINDS } from './wind.js';

export const rollSchema = z.object({ die: z.int().min(1).max(DIE_FACES), wind: z.enum(WINDS).optional() });

export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('draw'), shuffle: z.array(z.int()).optional() }),
  z.object({ do: z.literal('accept') }),
  z.object({ do: z.literal('refuse') }),
  z.object({ do: z.literal('roll'), ...rollSchema.partial().shape }),
  z.object({ do: z.literal('sail'), path: z.array(z.enum(HEADINGS)) }),
]);

export type VoyageAction = z.infer<typeof actionSchema>;

/** A ship's whole move, in any variant. */
export interface SailEvent extends Roll {
  readonly type: 'sail';
  readonly seat: Seat;
  /** What the wind added: 2, 0 or -2. The roll gave `die + shift` dots; the ship may have stopped short. */
  readonly shift: number;
  /** Dots, from the one it left to the one it reached; only one if it did not move. */
  readonly track: readonly string[];
  /** Races: the dots still to go. */
  readonly left?: number;
}

/** `card` is a cargo's number. */
interface CargoEvent {
  readonly seat: Seat;
  readonly card: number;
}

export type VoyageEvent =
  | SailEvent
  /** A roll that awaits its move. In the races a roll is the move, and gives only `sail`. */
  | ({ readonly type: 'roll'; readonly seat: Seat } & Roll)
  /** The first visit to a port of the expedition card; `tokens` is the new total. */
  | { readonly type: 'visit'; readonly seat: Seat; readonly port: string; readonly tokens: number }
  | ({ readonly type: 'draw'; readonly mandatory: boolean } & CargoEvent)
  | ({ readonly type: 'accept' | 'refuse' | 'load' } & CargoEvent)
  | ({ readonly type: 'unload'; readonly earned: number } & CargoEvent);

const seat = z.int();
const cargoFields = { seat, card: z.int() };

export const eventSchema: z.ZodType<VoyageEvent> = z.discriminatedUnion('type', [
  rollSchema.extend({
    type: z.literal('sail'),
    seat,
    shift: z.int(),
    track: z.array(z.string()),
    left: z.int().optional(),
  }),
  rollSchema.extend({ type: z.literal('roll'), seat }),
  z.object({ type: z.literal('visit'), seat, port: z.string(), tokens: z.int() }),
  z.object({ type: z.literal('draw'), mandatory: z.boolean(), ...cargoFields }),
  z.object({ type: z.literal(['accept', 'refuse', 'load']), ...cargoFields }),
  z.object({ type: z.literal('unload'), earned: z.int(), ...cargoFields }),
]);

export function withoutChance(action: VoyageAction): VoyageAction {
  return action.do === 'sail' ? { do: 'sail', path: action.path } : { do: action.do };
}
