import { type Chance, pick } from '../../chance.js';
import type { Level } from '../../game.js';
import type { VoyageAction } from '../actions.js';
import { errands } from '../harbour.js';
import { moveToward } from '../helm.js';
import { detourOf } from '../itinerary.js';
import { legalActions, mayDraw } from '../turn.js';
import { moverOf, type VoyageView } from '../view.js';
import { fairDetour, worthTaking } from './freight.js';
import { nextPort, quickestMove } from './navigator.js';

function accepts(view: VoyageView, card: number, level: Level, chance: Chance): boolean {
  if (level === 'easy') return chance.below(3) === 0;
  return level === 'normal'
    ? detourOf(view, moverOf(view), card) <= fairDetour(view)
    : worthTaking(view, card);
}

export function plan(view: VoyageView, level: Level, chance: Chance): VoyageAction[] {
  const { offer, roll } = view;
  if (view.winner !== null) return [];
  if (offer !== null)
    return [{ do: accepts(view, offer, level, chance) ? 'accept' : 'refuse' }, { do: 'roll' }];
  if (!roll) return [{ do: mayDraw(view) ? 'draw' : 'roll' }];
  const ship = moverOf(view);
  const port = level === 'easy' ? errands(view, ship)[0] : nextPort(view, ship);
  if (port === undefined) return [pick(legalActions(view), chance)];
  return [{ do: 'sail', path: (level === 'hard' ? quickestMove : moveToward)(view, roll, port) }];
}
