import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { ok, type Result, refuse } from '../../result.js';
import type { Seat } from '../game.js';
import { readShape } from '../shape.js';
import { rollSchema } from './actions.js';
import { termsOf, type VoyageOptions } from './options.js';
import { positionFaults } from './position-faults.js';
import { winnerOf } from './standing.js';
import { type Sea, type Ship, shipAt, type Variant, type VoyageView } from './view.js';

export interface VoyagePosition extends Sea {
  readonly is: 'position';
  /** Top card first. */
  readonly deck: readonly number[];
}

const count = z.int().min(0);
const consignment = z.object({ card: z.int(), loaded: z.boolean().default(false) });

const shipSchema = z
  .strictObject({
    at: z.string(),
    route: count.nullable().default(null),
    card: count.nullable().default(null),
    visited: z.array(z.string()).default([]),
    tokens: count.optional(),
    mandatory: consignment.nullable().default(null),
    optional: consignment.nullable().default(null),
    mandatoryDelivered: count.default(0),
  })
  .transform((ship): Ship => ({ ...ship, tokens: ship.tokens ?? ship.visited.length }));

const writtenSchema = z.strictObject({
  ships: z.array(shipSchema),
  deck: z.array(z.int()).default([]),
  discards: z.array(z.int()).default([]),
  turn: count.default(0),
  drew: z.boolean().default(false),
  offer: z.int().nullable().default(null),
  roll: rollSchema.nullable().default(null),
});

interface Fields {
  readonly ship: readonly (keyof Ship)[];
  readonly sea: readonly (keyof VoyagePosition)[];
}

const RACE_FIELDS: Fields = { ship: ['route', 'at'], sea: ['turn'] };

const FIELDS: Readonly<Record<Variant, Fields>> = {
  race: RACE_FIELDS,
  wind: RACE_FIELDS,
  expedition: { ship: ['at', 'card', 'visited', 'tokens'], sea: ['turn', 'roll'] },
  cargo: {
    ship: ['at', 'tokens', 'mandatory', 'optional', 'mandatoryDelivered'],
    sea: ['deck', 'discards', 'turn', 'drew', 'offer', 'roll'],
  },
};

function only<T>(source: T, fields: readonly (keyof T)[]): object {
  return Object.fromEntries(fields.map((field) => [field, source[field]]));
}

export function writePosition(position: VoyagePosition): object {
  const fields = FIELDS[position.variant];
  return { ships: position.ships.map((ship) => only(ship, fields.ship)), ...only(position, fields.sea) };
}

/** A field of another variant does no harm while it is as blank as if it had been left out. */
function strayField(read: object, blank: object, own: readonly string[]): string | undefined {
  const values = new Map(Object.entries(read));
  const isStray = ([field, value]: [string, unknown]) =>
    !own.includes(field) && !isDeepStrictEqual(values.get(field), value);
  return Object.entries(blank).find(isStray)?.[0];
}

const BLANK_SEA = { deck: [], discards: [], drew: false, offer: null, roll: null };

export function readPosition(
  written: unknown,
  options: VoyageOptions,
  seats: number,
): Result<VoyagePosition> {
  const shape = readShape(writtenSchema, written, 'position');
  if (!shape.ok) return shape;
  const { ships, turn, drew, offer } = shape.value;
  if (ships.length !== seats) return refuse('voyage-bad-seats', { seats });
  if (turn >= seats) return refuse('record-bad-turn', { turn, last: seats - 1 });

  const { variant } = options;
  const field = [
    strayField(shape.value, BLANK_SEA, FIELDS[variant].sea),
    ...ships.map((ship) => strayField(ship, shipAt(ship.at), FIELDS[variant].ship)),
  ].find(Boolean);
  if (field) return refuse('voyage-bad-field', { field, variant });

  const position: VoyagePosition = {
    is: 'position',
    ...termsOf(options),
    ...shape.value,
    drew: drew || offer !== null,
  };
  const [fault] = positionFaults(position, position.deck);
  return fault ?? ok(position);
}

export function viewOf(position: VoyagePosition, seat: Seat | null): VoyageView {
  const { variant, goal, windy, map, ships, discards, turn, drew, offer, roll } = position;
  const sea = { variant, goal, windy, map, ships, discards, turn, drew, offer, roll };
  return { is: 'view', seat, ...sea, deckSize: position.deck.length, winner: winnerOf(position) };
}
