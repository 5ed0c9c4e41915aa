import { callAtPort } from '../harbour.js';
import { bestMove, cheapest } from '../helm.js';
import type { Heading, PortId } from '../map/index.js';
import { hasWon } from '../standing.js';
import { moverOf, type Sea, type Ship, type Terms } from '../view.js';
import type { Roll } from '../wind.js';
import { freightProspects, freightTurns } from './freight.js';
import { tourProspects } from './tour.js';

/** The first stop on a ship's quickest way to the goal; none while it waits for a cargo card. */
export function nextPort(terms: Terms, ship: Ship): PortId | undefined {
  const prospects = terms.variant === 'cargo' ? freightProspects(terms, ship) : tourProspects(terms, ship);
  return prospects.length > 0 ? cheapest(prospects, ({ turns }) => turns).port : undefined;
}

/** The mean number of turns in which a free-sailing ship can win. */
export function turnsLeft(terms: Terms, ship: Ship): number {
  if (hasWon(terms, ship)) return 0;
  if (terms.variant === 'cargo') return freightTurns(terms, ship);
  return Math.min(...tourProspects(terms, ship).map(({ turns }) => turns));
}

/** Weighs every dot that the roll can reach, so it changes plan when a roll just makes another port. */
export function quickestMove(sea: Sea, roll: Roll, planned: PortId): Heading[] {
  const ship = moverOf(sea);
  return bestMove(sea, roll, planned, (end) =>
    turnsLeft(sea, callAtPort(sea, { ...ship, at: end }, sea.turn).ship),
  );
}
