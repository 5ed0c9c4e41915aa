import { at } from '../../lists.js';
import type { Seat } from '../game.js';
import { placesByScore } from '../places.js';
import { type DotId, loadMap } from './map/index.js';
import { isRace, type Sea, type Ship, type Terms } from './view.js';

/** A racing ship's dot, and then every dot up to the finish. */
export function routeAhead(terms: Terms, ship: Ship): readonly DotId[] {
  const { dots } = at(loadMap(terms.map).routes, ship.route ?? 0);
  return dots.slice(dots.indexOf(ship.at));
}

export function dotsToGo(terms: Terms, ship: Ship): number {
  return routeAhead(terms, ship).length - 1;
}

/** How many mandatory cargoes a win needs, beside its tokens. */
export function mandatoryNeeded({ variant, goal }: Terms): number {
  if (variant !== 'cargo') return 0;
  return goal < 4 ? 1 : 2;
}

export function hasWon(terms: Terms, ship: Ship): boolean {
  if (isRace(terms)) return dotsToGo(terms, ship) === 0;
  return ship.tokens >= terms.goal && ship.mandatoryDelivered >= mandatoryNeeded(terms);
}

export function winnerOf(sea: Sea): Seat | null {
  const seat = sea.ships.findIndex((ship) => hasWon(sea, ship));
  return seat < 0 ? null : seat;
}

export function places(sea: Sea): number[] {
  const score = (ship: Ship) => (isRace(sea) ? -dotsToGo(sea, ship) : ship.tokens);
  // Another ship may hold more tokens than the winner, and lack only a mandatory cargo.
  return placesByScore(sea.ships.map((ship) => (hasWon(sea, ship) ? Number.POSITIVE_INFINITY : score(ship))));
}
