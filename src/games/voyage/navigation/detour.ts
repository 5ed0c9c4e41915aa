import { loadMap, type PortId } from '../map/index.js';
import { arriveAtPort, portsToVisit } from '../ports.js';
import type { Ruleset, Ship } from '../view.js';
import { shortestItinerary, total, withOptional } from './itinerary.js';

/** The part of standing orders that says where to sail. With no port, the ship takes its shortest itinerary. */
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

/** The ship sails to the port of its course, and from there by its shortest itinerary. */
function sailed(ruleset: Ruleset, ship: Ship, course: Course) {
  const map = loadMap(ruleset.map);
  const via =
    course.to === undefined || isNeedless(ruleset, ship, course) ? ship.at : map.port(course.to).dot;
  const there = arriveAtPort(ruleset, { ...ship, at: via }, 0).ship;
  const { legs, first, after } = shortestItinerary(ruleset, there);
  return { dots: map.distance(ship.at, via) + total(legs), first, after };
}

/** What accepting an offer does to the way that the ship will sail. */
export function detourOf(ruleset: Ruleset, ship: Ship, card: number, course: Course = {}): Detour {
  // A ship that lies in the offer's port loads at once.
  const accepted = arriveAtPort(ruleset, withOptional(ship, card), 0).ship;
  const { dots, first, after } = sailed(ruleset, accepted, course);
  const place = first === 'optional' || accepted.optional?.loaded ? 'first' : 'last';
  return { dots: dots - sailed(ruleset, ship, course).dots, carried: after.optional ? 'never' : place };
}

export function isWithin({ dots, carried }: Detour, limit: number): boolean {
  return carried !== 'never' && dots <= limit;
}
