import type { Heading, PortId } from '../map/index.js';
import { bestMove, cheapest, moveToward } from '../navigation/best-move.js';
import { shortestItinerary } from '../navigation/itinerary.js';
import { tourBy } from '../navigation/stops.js';
import { arriveAtPort } from '../ports.js';
import { hasWon } from '../standing.js';
import { type PublicState, type Ruleset, type Ship, shipToMove } from '../view.js';
import type { Roll } from '../wind.js';
import { cargoEstimates } from './cargo-choices.js';
import { type PortEstimate, tourEstimates } from './expedition-tour.js';

function quickest(estimates: readonly PortEstimate[]): PortEstimate | undefined {
  return estimates.length > 0 ? cheapest(estimates, ({ turns }) => turns) : undefined;
}

/** The first stop on the quickest way through a ship's ports; none while it waits for a cargo card. */
export function nextPort(ruleset: Ruleset, ship: Ship): PortId | undefined {
  if (ruleset.variant !== 'cargo') return quickest(tourEstimates(ruleset, ship))?.port;
  return shortestItinerary(ruleset, ship).stops[0]?.port;
}

/** The rest of an expedition, in the order that takes the fewest turns on average. */
export function bestTour(ruleset: Ruleset, ship: Ship): PortId[] {
  return tourBy(ruleset, ship, (there) => nextPort(ruleset, there));
}

/** Like `nextPort`, but in cargo it also considers future cards, which is slower. */
export function bestEstimate(ruleset: Ruleset, ship: Ship): PortEstimate | undefined {
  return quickest(ruleset.variant === 'cargo' ? cargoEstimates(ruleset, ship) : tourEstimates(ruleset, ship));
}

/** In an expedition it compares every dot in reach, so it changes plan if the roll can reach another port. */
export function quickestMove(state: PublicState, roll: Roll, planned: PortId): Heading[] {
  if (state.variant === 'cargo') return moveToward(state, roll, planned);
  return bestMove(state, roll, planned, (end) => {
    const { ship } = arriveAtPort(state, { ...shipToMove(state), at: end }, state.turn);
    return hasWon(state, ship) ? 0 : (bestEstimate(state, ship)?.turns ?? 0);
  });
}
