import { at, total } from '../../../lists.js';
import type { Seat } from '../../game.js';
import { loadMap } from '../map/index.js';
import type { DotId, PortId } from '../map/types.js';
import { arriveAtPort, portsToVisit } from '../ports.js';
import { hasWon } from '../standing.js';
import type { Plan, VoyageView } from '../view.js';
import { isRace, type Ruleset, type Ship } from '../view.js';
import type { Itinerary } from './itinerary.js';
import { type Call, itineraries } from './itinerary.js';

export interface Stop extends Call {
  /** From 1. Pictures and texts give a stop the same number. */
  readonly number: number;
}

/** Whether the turn panel names a stop, and the close-up points to it. An expedition has too many for that. */
export function isSoon({ variant }: Ruleset, { number }: Pick<Stop, 'number'>): boolean {
  return variant === 'cargo' || number <= 3;
}

/** The next port of the player's own plan, if the ship still has business in one. */
export function plannedPort(ruleset: Ruleset, ship: Ship, plan: Plan): PortId | undefined {
  const open = portsToVisit(ruleset, ship);
  if (ruleset.variant !== 'cargo') return plan.find((port) => open.includes(port));
  const held = [ship.mandatory, ship.optional].find((each) => each && plan.includes(String(each.card)));
  return held ? open.find((port) => port === loadMap(ruleset.map).cargo(held.card).from) : undefined;
}

/** Where standing orders sail next: by the player's plan, or else to the nearest port. */
export function nextStop(ruleset: Ruleset, ship: Ship, plan: Plan): PortId | undefined {
  return plannedPort(ruleset, ship, plan) ?? portsToVisit(ruleset, ship)[0];
}

/** The order in which standing orders deliver a ship's cargoes. */
export function plannedItinerary(ruleset: Ruleset, ship: Ship, plan: Plan): Itinerary {
  const port = nextStop(ruleset, ship, plan);
  const allowed = itineraries(ruleset, ship);
  return allowed.find(({ stops }) => stops[0]?.port === port) ?? at(allowed, 0);
}

/** An expedition's ports as far as the one that wins, each chosen by `next`. */
export function tourBy(ruleset: Ruleset, ship: Ship, next: (ship: Ship) => PortId | undefined): PortId[] {
  const port = hasWon(ruleset, ship) ? undefined : next(ship);
  if (port === undefined) return [];
  const arrived = arriveAtPort(ruleset, { ...ship, at: loadMap(ruleset.map).port(port).dot }, 0).ship;
  return [port, ...tourBy(ruleset, arrived, next)];
}

/**
 * A seat's ports in the order that standing orders would take, as far as the one that wins. A plan is private, so
 * others know the stops only while the ship has no choice. A race has none.
 */
export function stopsOf(view: VoyageView, seat: Seat): Stop[] {
  const ship = at(view.ships, seat);
  if (isRace(view) || (seat !== view.seat && portsToVisit(view, ship).length > 1)) return [];
  const calls: readonly Call[] =
    view.variant === 'cargo'
      ? plannedItinerary(view, ship, view.plan).stops
      : tourBy(view, ship, (there) => nextStop(view, there, view.plan)).map((port) => ({
          port,
          task: 'visit',
        }));
  return calls.map((call, index) => ({ ...call, number: index + 1 }));
}

/** The dots to each of these ports from the one before, starting at a dot. */
export function legsThrough(ruleset: Ruleset, start: DotId, ports: readonly PortId[]): number[] {
  const map = loadMap(ruleset.map);
  const dots = ports.map((port) => map.port(port).dot);
  return dots.map((dot, index) => map.distance(dots[index - 1] ?? start, dot));
}

/** The dots from a seat's ship to its last stop. */
export function routeLength(view: VoyageView, seat: Seat): number {
  const ports = stopsOf(view, seat).map(({ port }) => port);
  return total(legsThrough(view, at(view.ships, seat).at, ports));
}
