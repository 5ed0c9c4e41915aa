import { at } from '../../lists.js';
import type { Seat } from '../game.js';
import { placesByScore } from '../places.js';
import { type DotId, loadMap } from './map/index.js';
import { isRace, type PublicState, type Ruleset, type Ship } from './view.js';

/** A racing ship's dot, and then every dot up to the finish. */
export function routeAhead(ruleset: Ruleset, ship: Ship): readonly DotId[] {
  const { dots } = at(loadMap(ruleset.map).routes, ship.route ?? 0);
  return dots.slice(dots.indexOf(ship.at));
}

export function dotsToGo(ruleset: Ruleset, ship: Ship): number {
  return routeAhead(ruleset, ship).length - 1;
}

/** How many mandatory cargoes a win needs, beside its tokens. */
export function mandatoryNeeded({ variant, goal }: Ruleset): number {
  if (variant !== 'cargo') return 0;
  return goal < 4 ? 1 : 2;
}

export function hasWon(ruleset: Ruleset, ship: Ship): boolean {
  if (isRace(ruleset)) return dotsToGo(ruleset, ship) === 0;
  return ship.tokens >= ruleset.goal && ship.mandatoryDelivered >= mandatoryNeeded(ruleset);
}

export function winnerOf(state: PublicState): Seat | null {
  const seat = state.ships.findIndex((ship) => hasWon(state, ship));
  return seat < 0 ? null : seat;
}

export function places(state: PublicState): number[] {
  const score = (ship: Ship) => (isRace(state) ? -dotsToGo(state, ship) : ship.tokens);
  // Another ship may hold more tokens than the winner, and lack only a mandatory cargo.
  return placesByScore(
    state.ships.map((ship) => (hasWon(state, ship) ? Number.POSITIVE_INFINITY : score(ship))),
  );
}
