import { z } from 'zod';
import { total } from '../../lists.js';
import type { TableGame } from '../game.js';
import { placesByScore } from '../places.js';
import { actionSchema, eventSchema, withoutChance } from './actions.js';
import { plan } from './computer/plan.js';
import { legalActions } from './moves.js';
import { optionsSchema } from './options.js';
import { BOAT } from './pieces.js';
import { readPosition, viewOf, writePosition } from './position.js';
import { apply } from './rules.js';
import { setUp } from './set-up.js';
import { piratesAboard } from './tunnel.js';
import type { Cartagena } from './types.js';

/** Pirates aboard come first; the spaces covered break a tie. */
function standing(crew: readonly number[]): number {
  return piratesAboard(crew) * crew.length * BOAT + total(crew);
}

export const cartagena: TableGame<Cartagena> = {
  id: 'cartagena',
  optionsSchema,
  actionSchema,
  eventSchema,
  orderSchema: z.never(),
  plansOneTurn: true,
  withoutChance,
  seats: () => ({ min: 2, max: 5 }),
  setUp: (options, picks, chance) => setUp(options, picks.length, chance),
  readPosition,
  writePosition,
  view: viewOf,
  legalActions,
  apply,
  places: (view) => placesByScore(view.pirates.map(standing)),
  plan,
};
