import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { ok, type Result, refuse } from '../../result.js';
import type { Seat } from '../game.js';
import { readShape } from '../shape.js';
import { rollSchema } from './actions.js';
import { rulesetOf, type VoyageOptions } from './options.js';
import { positionProblems } from './position-checks.js';
import { winnerOf } from './standing.js';
import { type Plan, type PublicState, type Ship, shipAt, type Variant, type VoyageView } from './view.js';

export interface VoyagePosition extends PublicState {
  readonly is: 'position';
  /** Top card first. */
  readonly deck: readonly number[];
}

const count = z.int().min(0);
const heldCargo = z.object({ card: z.int(), loaded: z.boolean().default(false) });

const shipSchema = z
  .strictObject({
    at: z.string(),
    route: count.nullable().default(null),
    card: count.nullable().default(null),
    visited: z.array(z.string()).default([]),
    tokens: count.optional(),
    mandatory: heldCargo.nullable().default(null),
    optional: heldCargo.nullable().default(null),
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
  readonly state: readonly (keyof VoyagePosition)[];
}

const RACE_FIELDS: Fields = { ship: ['route', 'at'], state: ['turn'] };

const FIELDS: Readonly<Record<Variant, Fields>> = {
  race: RACE_FIELDS,
  wind: RACE_FIELDS,
  expedition: { ship: ['at', 'card', 'visited', 'tokens'], state: ['turn', 'roll'] },
  cargo: {
    ship: ['at', 'tokens', 'mandatory', 'optional', 'mandatoryDelivered'],
    state: ['deck', 'discards', 'turn', 'drew', 'offer', 'roll'],
  },
};

function only<T>(source: T, fields: readonly (keyof T)[]): object {
  return Object.fromEntries(fields.map((field) => [field, source[field]]));
}

export function writePosition(position: VoyagePosition): object {
  const fields = FIELDS[position.variant];
  return { ships: position.ships.map((ship) => only(ship, fields.ship)), ...only(position, fields.state) };
}

/** The first field that belongs to another variant. Such a field is allowed if it has its default value. */
function strayField(read: object, blank: object, own: readonly string[]): string | undefined {
  const values = new Map(Object.entries(read));
  const isStray = ([field, value]: [string, unknown]) =>
    !own.includes(field) && !isDeepStrictEqual(values.get(field), value);
  return Object.entries(blank).find(isStray)?.[0];
}

const BLANK_STATE = { deck: [], discards: [], drew: false, offer: null, roll: null };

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
    strayField(shape.value, BLANK_STATE, FIELDS[variant].state),
    ...ships.map((ship) => strayField(ship, shipAt(ship.at), FIELDS[variant].ship)),
  ].find(Boolean);
  if (field) return refuse('voyage-bad-field', { field, variant });

  const position: VoyagePosition = {
    is: 'position',
    ...rulesetOf(options),
    ...shape.value,
    drew: drew || offer !== null,
  };
  const [problem] = positionProblems(position, position.deck);
  return problem ?? ok(position);
}

export function viewOf(position: VoyagePosition, seat: Seat | null, plan: Plan = []): VoyageView {
  const { variant, goal, windy, map, ships, discards, turn, drew, offer, roll } = position;
  const state = { variant, goal, windy, map, ships, discards, turn, drew, offer, roll };
  return { is: 'view', seat, ...state, deckSize: position.deck.length, winner: winnerOf(position), plan };
}
