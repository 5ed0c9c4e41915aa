import { at } from '../../lists.js';
import { CARGO_KINDS, type CargoKind, delivered } from './harbour.js';
import { cheapest } from './helm.js';
import { loadMap, type PortId } from './map/index.js';
import { hasWon } from './standing.js';
import type { Ship, Terms } from './view.js';

/** One way for a ship to deliver the cargoes that it holds. */
interface Itinerary {
  readonly first: CargoKind;
  readonly stops: readonly PortId[];
  /** The dots to each stop from the one before. */
  readonly legs: readonly number[];
  /** The ship at the last stop. */
  readonly after: Ship;
}

export const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

function deliver(terms: Terms, sofar: Itinerary, kind: CargoKind): Itinerary {
  const held = sofar.after[kind];
  if (!held || hasWon(terms, sofar.after)) return sofar;
  const map = loadMap(terms.map);
  const { from, to } = map.cargo(held.card);
  const stops = held.loaded ? [to] : [from, to];
  const dots = stops.map((port) => map.port(port).dot);
  return {
    first: sofar.first,
    stops: [...sofar.stops, ...stops],
    legs: [...sofar.legs, ...dots.map((dot, index) => map.distance(dots[index - 1] ?? sofar.after.at, dot))],
    after: { ...delivered(sofar.after, kind), at: map.port(to).dot },
  };
}

/** Both orders of delivery, where the rules allow both. Each ends early if it wins the game. */
function itineraries(terms: Terms, ship: Ship): Itinerary[] {
  const map = loadMap(terms.map);
  const { mandatory, optional } = ship;
  const samePort = mandatory && optional && map.cargo(mandatory.card).from === map.cargo(optional.card).from;
  const orders: (readonly CargoKind[])[] = [];
  if (!optional?.loaded) orders.push(CARGO_KINDS);
  if (optional && (optional.loaded || !(mandatory?.loaded || samePort)))
    orders.push(CARGO_KINDS.toReversed());
  return orders.map((order) => {
    const start: Itinerary = { first: at(order, 0), stops: [], legs: [], after: ship };
    return order.reduce((sofar, kind) => deliver(terms, sofar, kind), start);
  });
}

export function withOptional(ship: Ship, card: number): Ship {
  return { ...ship, optional: { card, loaded: false } };
}

export function shortestItinerary(terms: Terms, ship: Ship): Itinerary {
  return cheapest(itineraries(terms, ship), ({ legs }) => total(legs));
}

/** How many more dots it takes to deliver an offered cargo as well, and which cargo then goes first. */
export function detourOf(terms: Terms, ship: Ship, card: number): { dots: number; first: CargoKind } {
  const endless = { ...terms, goal: Number.POSITIVE_INFINITY };
  const { legs, first } = shortestItinerary(endless, withOptional(ship, card));
  return { dots: total(legs) - total(shortestItinerary(endless, ship).legs), first };
}
