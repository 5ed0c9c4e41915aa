import { type Chance, pick } from '../../chance.js';
import type { Level } from '../../game.js';
import type { VoyageAction } from '../actions.js';
import type { Heading, PortId } from '../map/index.js';
import { moveToward } from '../navigation/best-move.js';
import { isWithin, shortestDetour } from '../navigation/detour.js';
import { plannedPort } from '../navigation/stops.js';
import { portsToVisit } from '../ports.js';
import { legalActions, mayDraw } from '../turn.js';
import type { Voyage } from '../types.js';
import { isRace, type Ship, shipToMove, type VoyageView } from '../view.js';
import type { Roll } from '../wind.js';
import { turnsSaved, usualMaxDetour } from './cargo-choices.js';
import { bestEstimate, nextPort, quickestMove } from './next-port.js';

interface Policy {
  accepts(view: VoyageView, card: number, chance: Chance): boolean;
  target(view: VoyageView, ship: Ship): PortId | undefined;
  sails(view: VoyageView, roll: Roll, port: PortId): Heading[];
}

const POLICIES: Readonly<Record<'easy' | 'normal' | 'hard', Policy>> = {
  easy: {
    accepts: (_view, _card, chance) => chance.below(3) === 0,
    target: (view, ship) => portsToVisit(view, ship)[0],
    sails: moveToward,
  },
  normal: {
    accepts: (view, card) => isWithin(shortestDetour(view, shipToMove(view), card), usualMaxDetour(view)),
    // This level also plays for someone whose time has run out, and then keeps to their plan.
    target: (view, ship) => plannedPort(view, ship, view.plan) ?? nextPort(view, ship),
    sails: moveToward,
  },
  hard: {
    accepts: (view, card) => turnsSaved(view, card) > 0,
    target: (view, ship) => bestEstimate(view, ship)?.port,
    sails: quickestMove,
  },
};

const POLICY_OF: Readonly<Record<Level, keyof typeof POLICIES>> = {
  easy: 'easy',
  casual: 'easy',
  keen: 'normal',
  normal: 'normal',
  sharp: 'normal',
  hard: 'hard',
  expert: 'hard',
};

/** A race leaves nothing to decide. Elsewhere `hard` thinks longer than `normal`, but wins no more often. */
export function playsLike(level: Level, options: Voyage['options']): Level {
  return !isRace(options) && POLICY_OF[level] === 'easy' ? 'easy' : 'normal';
}

export function plan(view: VoyageView, level: Level, chance: Chance): VoyageAction[] {
  const { offer, roll } = view;
  const policy = POLICIES[POLICY_OF[level]];
  if (view.winner !== null) return [];
  if (offer !== null)
    return [{ do: policy.accepts(view, offer, chance) ? 'accept' : 'refuse' }, { do: 'roll' }];
  if (!roll) return [{ do: mayDraw(view) ? 'draw' : 'roll' }];
  const port = policy.target(view, shipToMove(view));
  if (port === undefined) return [pick(legalActions(view), chance)];
  return [{ do: 'sail', path: policy.sails(view, roll, port) }];
}
