import { at } from '../../../lists.js';
import { total, withOptional } from '../itinerary.js';
import { loadMap, type PortId } from '../map/index.js';
import { mandatoryNeeded } from '../standing.js';
import { moverOf, type Sea, type Ship, type Terms } from '../view.js';
import { fetching, ledgerAfter, type Need, orderings } from './ledger.js';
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

function needOf(terms: Terms, ship: Ship): Need {
  const mandatory = Math.max(0, mandatoryNeeded(terms) - ship.mandatoryDelivered);
  return { map: terms.map, tokens: terms.goal - ship.tokens, mandatory };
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
  if (mandatory.loaded) {
    const { idle, promised } = ledgerAfter(need, 'mandatory');
    return deliver(to, at(optional ? at(promised, trade.indexOf(optional.card)) : idle, index));
  }
  if (!optional)
    return [{ port: from, turns: fetching(need, ship.at, index, trade.waypoints(ship.at, index)).drawn }];

  const { mandatoryFirst, optionalFirst } = orderings(need);
  const both = [trade.runs(ship.at), index, trade.indexOf(optional.card)] as const;
  const first = { port: from, turns: mandatoryFirst(...both) };
  const port = map.cargo(optional.card).from;
  return port === from ? [first] : [first, { port, turns: optionalFirst(...both) }];
}

/** The turns by which taking an offer is expected to bring the mover's win nearer; often less than none. */
export function turnsSaved(sea: Sea, card: number): number {
  const turns = (ship: Ship) => Math.min(...freightProspects(sea, ship).map((prospect) => prospect.turns));
  return turns(moverOf(sea)) - turns(withOptional(moverOf(sea), card));
}
