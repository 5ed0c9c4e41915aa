import { at, total } from '../../../lists.js';
import { loadMap, type PortId } from '../map/index.js';
import { withOptional } from '../navigation/itinerary.js';
import { mandatoryNeeded } from '../standing.js';
import { type PublicState, type Ruleset, type Ship, shipToMove } from '../view.js';
import { cargoTurnsOn } from './cargo-turns.js';
import type { PortEstimate } from './expedition-tour.js';
import { meanTurnsFor } from './mean-turns.js';
import {
  type Need,
  turnsAfterDelivery,
  turnsToWinAfter,
  turnsWithOffers,
  wantsTokens,
} from './turns-to-win.js';

/** Measured in one-player games: values from about 0.75 to 0.9 reach 10 tokens in the fewest turns. */
const DETOUR_SHARE = 0.8;

/**
 * The longest detour, in dots, that is usually worth a token. It is a share of the mean length of a cargo's
 * trip.
 */
export function usualMaxDetour(ruleset: Ruleset): number {
  const map = loadMap(ruleset.map);
  const hauls = map.cargoes.map(({ from, to }) => map.distance(map.port(from).dot, map.port(to).dot));
  return Math.round((total(hauls) / hauls.length) * DETOUR_SHARE);
}

/** With more tokens than this to go, all that matters is whether their number is odd. */
const MAX_TOKENS_AHEAD = 10;

function needOf(ruleset: Ruleset, ship: Ship): Need {
  const mandatory = Math.max(0, mandatoryNeeded(ruleset) - ship.mandatoryDelivered);
  const tokens = ruleset.goal - ship.tokens;
  return { map: ruleset.map, tokens: Math.min(tokens, MAX_TOKENS_AHEAD + (tokens % 2)), mandatory };
}

/** Whether an optional cargo's token could bring the mover's win any nearer. */
export function needsToken(state: PublicState): boolean {
  return wantsTokens(needOf(state, shipToMove(state)));
}

/** An estimate for each port that the ship may sail to next, after this turn's card is drawn. */
export function cargoEstimates(ruleset: Ruleset, ship: Ship): PortEstimate[] {
  const map = loadMap(ruleset.map);
  const cargoTurns = cargoTurnsOn(ruleset.map);
  const need = needOf(ruleset, ship);
  const { mandatory, optional } = ship;
  const deliver = (port: PortId, rest: number) => [
    { port, turns: meanTurnsFor(map.distance(ship.at, map.port(port).dot)) + rest },
  ];

  if (optional?.loaded) {
    const { withNone, withMandatory } = turnsToWinAfter(need, 'optional');
    const rests = mandatory ? at(withMandatory, cargoTurns.indexOf(mandatory.card)) : withNone;
    return deliver(map.cargo(optional.card).to, at(rests, cargoTurns.indexOf(optional.card)));
  }
  if (!mandatory) return [];
  const { from, to } = map.cargo(mandatory.card);
  const index = cargoTurns.indexOf(mandatory.card);
  const turnsAfter = turnsAfterDelivery(need, index);
  const rest = optional ? at(turnsAfter.afterMandatory, cargoTurns.indexOf(optional.card)) : turnsAfter.alone;
  if (mandatory.loaded) return deliver(to, rest);
  const deliveryTurns = cargoTurns.deliveryTurns(ship.at);
  if (!optional) {
    const { drawn } = turnsWithOffers(deliveryTurns, cargoTurns.waypoints(ship.at, index), turnsAfter);
    return [{ port: from, turns: drawn }];
  }

  const first = { port: from, turns: at(deliveryTurns, index) + rest };
  const other = cargoTurns.indexOf(optional.card);
  const port = map.cargo(optional.card).from;
  return port === from
    ? [first]
    : [first, { port, turns: at(deliveryTurns, other) + at(turnsAfter.afterOptional, other) }];
}

/** How many turns sooner the mover is expected to win by accepting an offer. Often negative. */
export function turnsSaved(state: PublicState, card: number): number {
  const turns = (ship: Ship) => Math.min(...cargoEstimates(state, ship).map((estimate) => estimate.turns));
  return turns(shipToMove(state)) - turns(withOptional(shipToMove(state), card));
}
