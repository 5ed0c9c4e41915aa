import { type Refused, refuse } from '../../result.js';
import { cleanName } from '../../text/user-text.js';
import type { Seat } from '../game.js';
import { cardsInPlay, cargoAboard, portsOnCard } from './harbour.js';
import { loadMap } from './map/index.js';
import { hasWon } from './standing.js';
import { isRace, type Sea, type Ship, shipToMove } from './view.js';

function firstRepeat<T>(values: readonly T[]): T | undefined {
  const seen = new Set<T>();
  return values.find((value) => seen.size === seen.add(value).size);
}

function* shipFaults(sea: Sea, ship: Ship, seat: Seat): Generator<Refused> {
  const map = loadMap(sea.map);
  if (!map.hasDot(ship.at)) yield refuse('voyage-bad-dot', { seat, dot: cleanName(ship.at) });
  if (isRace(sea)) {
    const route = map.routes[ship.route ?? -1];
    if (!route) yield refuse('voyage-bad-index', { seat, field: 'route', last: map.routes.length - 1 });
    else if (!route.dots.includes(ship.at)) yield refuse('voyage-bad-off-route', { seat, dot: ship.at });
  }
  if (sea.variant === 'expedition') {
    const last = map.expeditions.length - 1;
    if (!map.expeditions[ship.card ?? -1]) yield refuse('voyage-bad-index', { seat, field: 'card', last });
    const listed = portsOnCard(sea, ship);
    const port = ship.visited.find((id) => !listed.includes(id)) ?? firstRepeat(ship.visited);
    if (port !== undefined) yield refuse('voyage-bad-visited', { seat, port: cleanName(port) });
    if (ship.tokens !== ship.visited.length)
      yield refuse('voyage-bad-tokens', { seat, count: ship.visited.length });
  }
  if (ship.mandatory?.loaded && ship.optional?.loaded) yield refuse('voyage-bad-hold', { seat });
}

/** What could not stand on a table. Later checks rely on earlier ones, so take only the first. */
export function* positionFaults(sea: Sea, deck: readonly number[]): Generator<Refused> {
  const map = loadMap(sea.map);
  for (const [seat, ship] of sea.ships.entries()) yield* shipFaults(sea, ship, seat);
  for (const field of ['route', 'card'] as const) {
    const index = firstRepeat(sea.ships.flatMap((ship) => ship[field] ?? []));
    if (index !== undefined) yield refuse('voyage-bad-shared', { field, index });
  }

  const cards = [...deck, ...cardsInPlay(sea)];
  const unknown = cards.find((card) => !map.hasCargo(card));
  if (unknown !== undefined) yield refuse('voyage-bad-cargo', { card: unknown });
  const twice = firstRepeat(cards);
  if (twice !== undefined) yield refuse('voyage-bad-cargo-twice', { card: twice });

  const mover = shipToMove(sea);
  if (sea.offer !== null && (sea.roll || !mover.mandatory || mover.optional || cargoAboard(mover))) {
    yield refuse('voyage-bad-offer');
  }
  if (sea.roll?.wind && !sea.windy) yield refuse('voyage-needless-wind');
  if (sea.roll && !sea.roll.wind && sea.windy) yield refuse('voyage-bad-roll');
  if (sea.ships.filter((ship) => hasWon(sea, ship)).length > 1) yield refuse('voyage-bad-winners');
}
