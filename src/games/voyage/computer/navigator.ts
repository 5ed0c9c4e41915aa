import { callAtPort } from '../harbour.js';
import { bestMove, cheapest, moveToward } from '../helm.js';
import { shortestItinerary } from '../itinerary.js';
import type { Heading, PortId } from '../map/index.js';
import { hasWon } from '../standing.js';
import { type Sea, type Ship, shipToMove, type Terms } from '../view.js';
import type { Roll } from '../wind.js';
import { freightProspects } from './freight.js';
import { type Prospect, tourProspects } from './tour.js';

function quickest(prospects: readonly Prospect[]): Prospect | undefined {
  return prospects.length > 0 ? cheapest(prospects, ({ turns }) => turns) : undefined;
}

/** The first stop on the quickest way through a ship's ports; none while it waits for a cargo card. */
export function nextPort(terms: Terms, ship: Ship): PortId | undefined {
  if (terms.variant !== 'cargo') return quickest(tourProspects(terms, ship))?.port;
  return shortestItinerary(terms, ship).stops[0];
}

/** As `nextPort`, but in cargo it also reckons with the cards to come, which takes longer. */
export function bestProspect(terms: Terms, ship: Ship): Prospect | undefined {
  return quickest(terms.variant === 'cargo' ? freightProspects(terms, ship) : tourProspects(terms, ship));
}

/** On a tour it weighs every dot in reach, so it changes plan when a roll just makes another port. */
export function quickestMove(sea: Sea, roll: Roll, planned: PortId): Heading[] {
  if (sea.variant === 'cargo') return moveToward(sea, roll, planned);
  return bestMove(sea, roll, planned, (end) => {
    const { ship } = callAtPort(sea, { ...shipToMove(sea), at: end }, sea.turn);
    return hasWon(sea, ship) ? 0 : (bestProspect(sea, ship)?.turns ?? 0);
  });
}
