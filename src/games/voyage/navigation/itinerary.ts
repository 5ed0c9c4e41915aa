import { at, total } from '../../../lists.js';
import { CARGO_KINDS, type CargoKind, delivered } from '../cargo.js';
import { loadMap, type PortId } from '../map/index.js';
import { hasWon } from '../standing.js';
import type { Ruleset, Ship } from '../view.js';
import { cheapest } from './best-move.js';

/** A port on a ship's way, and what the ship does there. */
export interface Call {
  readonly port: PortId;
  readonly task: 'visit' | 'load' | 'unload';
  readonly cargo?: CargoKind;
}

/** One way for a ship to deliver the cargoes that it holds. */
export interface Itinerary {
  readonly first: CargoKind;
  readonly stops: readonly Call[];
  /** The dots to each stop from the one before. */
  readonly legs: readonly number[];
  /** The ship at the last stop. */
  readonly after: Ship;
}

function deliver(ruleset: Ruleset, soFar: Itinerary, kind: CargoKind): Itinerary {
  const held = soFar.after[kind];
  if (!held || hasWon(ruleset, soFar.after)) return soFar;
  const map = loadMap(ruleset.map);
  const { from, to } = map.cargo(held.card);
  const delivery: Call = { port: to, task: 'unload', cargo: kind };
  const stops: Call[] = held.loaded ? [delivery] : [{ port: from, task: 'load', cargo: kind }, delivery];
  const dots = stops.map(({ port }) => map.port(port).dot);
  return {
    first: soFar.first,
    stops: [...soFar.stops, ...stops],
    legs: [...soFar.legs, ...dots.map((dot, index) => map.distance(dots[index - 1] ?? soFar.after.at, dot))],
    after: { ...delivered(soFar.after, kind), at: map.port(to).dot },
  };
}

/** Both orders of delivery, where the rules allow both. Each ends early if it wins the game. */
export function itineraries(ruleset: Ruleset, ship: Ship): Itinerary[] {
  const map = loadMap(ruleset.map);
  const { mandatory, optional } = ship;
  const samePort = mandatory && optional && map.cargo(mandatory.card).from === map.cargo(optional.card).from;
  const orders: (readonly CargoKind[])[] = [];
  if (!optional?.loaded) orders.push(CARGO_KINDS);
  if (optional && (optional.loaded || !(mandatory?.loaded || samePort)))
    orders.push(CARGO_KINDS.toReversed());
  return orders.map((order) => {
    const start: Itinerary = { first: at(order, 0), stops: [], legs: [], after: ship };
    return order.reduce((soFar, kind) => deliver(ruleset, soFar, kind), start);
  });
}

export function withOptional(ship: Ship, card: number): Ship {
  return { ...ship, optional: { card, loaded: false } };
}

export function shortestItinerary(ruleset: Ruleset, ship: Ship): Itinerary {
  return cheapest(itineraries(ruleset, ship), ({ legs }) => total(legs));
}
