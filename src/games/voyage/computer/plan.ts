import { type Chance, pick } from '../../chance.js';
import type { Level } from '../../game.js';
import type { VoyageAction } from '../actions.js';
import { errands } from '../harbour.js';
import { moveToward } from '../helm.js';
import { detourOf } from '../itinerary.js';
import type { Heading, PortId } from '../map/index.js';
import { legalActions, mayDraw } from '../turn.js';
import { type Ship, shipToMove, type VoyageView } from '../view.js';
import type { Roll } from '../wind.js';
import { fairDetour, turnsSaved } from './freight.js';
import { bestProspect, nextPort, quickestMove } from './navigator.js';

interface Captain {
  accepts(view: VoyageView, card: number, chance: Chance): boolean;
  makesFor(view: VoyageView, ship: Ship): PortId | undefined;
  sails(view: VoyageView, roll: Roll, port: PortId): Heading[];
}

const CAPTAINS: Readonly<Record<Level, Captain>> = {
  easy: {
    accepts: (_view, _card, chance) => chance.below(3) === 0,
    makesFor: (view, ship) => errands(view, ship)[0],
    sails: moveToward,
  },
  normal: {
    accepts: (view, card) => detourOf(view, shipToMove(view), card).dots <= fairDetour(view),
    makesFor: nextPort,
    sails: moveToward,
  },
  hard: {
    accepts: (view, card) => turnsSaved(view, card) > 0,
    makesFor: (view, ship) => bestProspect(view, ship)?.port,
    sails: quickestMove,
  },
};

export function plan(view: VoyageView, level: Level, chance: Chance): VoyageAction[] {
  const { offer, roll } = view;
  const captain = CAPTAINS[level];
  if (view.winner !== null) return [];
  if (offer !== null)
    return [{ do: captain.accepts(view, offer, chance) ? 'accept' : 'refuse' }, { do: 'roll' }];
  if (!roll) return [{ do: mayDraw(view) ? 'draw' : 'roll' }];
  const port = captain.makesFor(view, shipToMove(view));
  return [
    port === undefined
      ? pick(legalActions(view), chance)
      : { do: 'sail', path: captain.sails(view, roll, port) },
  ];
}
