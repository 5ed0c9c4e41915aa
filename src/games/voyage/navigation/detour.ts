import { at, total } from '../../../lists.js';
import { loadMap, type PortId } from '../map/index.js';
import { arriveAtPort, portsToVisit } from '../ports.js';
import type { Ruleset, Ship, VoyageView } from '../view.js';
import { shipToMove } from '../view.js';
import { cheapest } from './best-move.js';
import type { Itinerary } from './itinerary.js';
import { itineraries, shortestItinerary, withOptional } from './itinerary.js';
import { plannedItinerary } from './stops.js';

/** The part of standing orders that says where to sail. With no port, the ship follows its player's plan. */
export interface Course {
  readonly to?: PortId;
  /** The ship needed to visit `to` when the order was given. The order ends when it no longer does. */
  readonly errand?: true;
}

export function isNeedless(ruleset: Ruleset, ship: Ship, { to, errand }: Course): boolean {
  return to !== undefined && errand === true && !portsToVisit(ruleset, ship).includes(to);
}

export interface Detour {
  /** How many more dots the ship sails for accepting. It is negative if the offer is a shorter way to the win. */
  readonly dots: number;
  /** `never` if the mandatory cargo wins the game first. */
  readonly carried: 'first' | 'last' | 'never';
}

/** The ship as it is in the port of its course, and the dots to there. */
function afterCourse(ruleset: Ruleset, ship: Ship, course: Course) {
  const map = loadMap(ruleset.map);
  const via =
    course.to === undefined || isNeedless(ruleset, ship, course) ? ship.at : map.port(course.to).dot;
  return { there: arriveAtPort(ruleset, { ...ship, at: via }, 0).ship, dots: map.distance(ship.at, via) };
}

/** What accepting an offer does to the ship's way, for each itinerary that `ways` gives from the port of its course. */
function detoursBy(
  ruleset: Ruleset,
  ship: Ship,
  card: number,
  course: Course,
  ways: (there: Ship) => readonly Itinerary[],
): Detour[] {
  // A ship that lies in the offer's port loads at once.
  const accepted = arriveAtPort(ruleset, withOptional(ship, card), 0).ship;
  const refused = afterCourse(ruleset, ship, course);
  const without = refused.dots + total(shortestItinerary(ruleset, refused.there).legs);
  const { there, dots } = afterCourse(ruleset, accepted, course);
  return ways(there).map(({ legs, first, after }) => {
    const place = first === 'optional' || accepted.optional?.loaded ? 'first' : 'last';
    return { dots: dots + total(legs) - without, carried: after.optional ? 'never' : place };
  });
}

/** An offer's detour for each order of delivery that the rules allow. */
export function detoursOf(ruleset: Ruleset, ship: Ship, card: number, course: Course = {}): Detour[] {
  return detoursBy(ruleset, ship, card, course, (there) => itineraries(ruleset, there));
}

export function shortestDetour(ruleset: Ruleset, ship: Ship, card: number): Detour {
  return cheapest(detoursOf(ruleset, ship, card), ({ dots }) => dots);
}

/** The detour that the mover's standing orders would sail. */
export function detourUnderOrders(view: VoyageView, card: number, course: Course): Detour {
  const ways = (there: Ship) => [plannedItinerary(view, there, view.plan)];
  return at(detoursBy(view, shipToMove(view), card, course, ways), 0);
}

export function isWithin({ dots, carried }: Detour, limit: number): boolean {
  return carried !== 'never' && dots <= limit;
}
