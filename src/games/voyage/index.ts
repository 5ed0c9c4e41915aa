import type { TableGame } from '../game.js';
import { actionSchema, eventSchema, withoutChance } from './actions.js';
import { plan, playsLike } from './computer/plan.js';
import { optionsSchema } from './options.js';
import { followOrder, orderSchema } from './orders.js';
import { readPosition, viewOf, writePosition } from './position.js';
import { apply } from './rules.js';
import { choice, setUp } from './set-up.js';
import { places } from './standing.js';
import { legalActions, mustDraw } from './turn.js';
import type { Voyage } from './types.js';
import { isRace } from './view.js';

export const voyage: TableGame<Voyage> = {
  id: 'voyage',
  optionsSchema,
  actionSchema,
  eventSchema,
  orderSchema,
  withoutChance,
  seats: (options) => ({ min: 2, max: isRace(options) ? 4 : 6 }),
  choice,
  setUp,
  readPosition,
  writePosition,
  view: viewOf,
  legalActions,
  apply,
  places,
  forcedAction: (view) => (mustDraw(view) ? { do: 'draw' } : null),
  followOrder,
  playsLike,
  plan,
};
