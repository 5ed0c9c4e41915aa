import { at } from '../../../lists.js';
import { total, withOptional } from '../itinerary.js';
import { loadMap, type PortId } from '../map/index.js';
import { mandatoryNeeded } from '../standing.js';
import { type Sea, type Ship, shipToMove, type Terms } from '../view.js';
import { fetching, ledgerAfter, type Need, sequelsOf, wantsTokens } from './ledger.js';
import { turnsFor } from './pace.js';
import type { Prospect } from './tour.js';
import { tradeOn } from './trade.js';

/** Found by solo games: the turns to 10 tokens are fewest from about 0.75 to 0.9. */
const FAIR_SHARE = 0.8;

/** The longest detour, in dots, that a token usually repays: a share of the mean cargo's haul. */
export function fairDetour(terms: Terms): number {
  const map = loadMap(terms.map);
  const hauls = map.cargoes.map(({ from, to }) => map.distance(map.port(from).dot, map.port(to).dot));
  return Math.round((total(hauls) / hauls.length) * FAIR_SHARE);
}

/** With more tokens than this to go, all that matters is whether their number is odd. */
const HORIZON = 10;

function needOf(terms: Terms, ship: Ship): Need {
  const mandatory = Math.max(0, mandatoryNeeded(terms) - ship.mandatoryDelivered);
  const tokens = terms.goal - ship.tokens;
  return { map: terms.map, tokens: Math.min(tokens, HORIZON + (tokens % 2)), mandatory };
}

/** Whether an optional cargo's token could bring the mover's win any nearer. */
export function needsToken(sea: Sea): boolean {
  return wantsTokens(needOf(sea, shipToMove(sea)));
}

/** One for each port that a trading ship may make for, once this turn's card is drawn. */
export function freightProspects(terms: Terms, ship: Ship): Prospect[] {
  const map = loadMap(terms.map);
  const trade = tradeOn(terms.map);
  const need = needOf(terms, ship);
  const { mandatory, optional } = ship;
  const deliver = (port: PortId, rest: number) => [
    { port, turns: turnsFor(map.distance(ship.at, map.port(port).dot)) + rest },
  ];

  if (optional?.loaded) {
    const { idle, bound } = ledgerAfter(need, 'optional');
    const rests = mandatory ? at(bound, trade.indexOf(mandatory.card)) : idle;
    return deliver(map.cargo(optional.card).to, at(rests, trade.indexOf(optional.card)));
  }
  if (!mandatory) return [];
  const { from, to } = map.cargo(mandatory.card);
  const index = trade.indexOf(mandatory.card);
  const sequels = sequelsOf(need, index);
  const rest = optional ? at(sequels.afterMandatory, trade.indexOf(optional.card)) : sequels.alone;
  if (mandatory.loaded) return deliver(to, rest);
  const runs = trade.runs(ship.at);
  if (!optional)
    return [{ port: from, turns: fetching(runs, trade.waypoints(ship.at, index), sequels).drawn }];

  const first = { port: from, turns: at(runs, index) + rest };
  const other = trade.indexOf(optional.card);
  const port = map.cargo(optional.card).from;
  return port === from
    ? [first]
    : [first, { port, turns: at(runs, other) + at(sequels.afterOptional, other) }];
}

/** The turns by which taking an offer is expected to bring the mover's win nearer; often less than none. */
export function turnsSaved(sea: Sea, card: number): number {
  const turns = (ship: Ship) => Math.min(...freightProspects(sea, ship).map((prospect) => prospect.turns));
  return turns(shipToMove(sea)) - turns(withOptional(shipToMove(sea), card));
}
