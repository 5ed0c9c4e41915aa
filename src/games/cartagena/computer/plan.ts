import { type Chance, pick } from '../../chance.js';
import type { Level } from '../../game.js';
import type { CartagenaAction } from '../actions.js';
import { legalActions } from '../moves.js';
import type { CartagenaView } from '../view.js';

export function plan(view: CartagenaView, _level: Level, chance: Chance): CartagenaAction[] {
  return [pick(legalActions(view), chance)];
}
