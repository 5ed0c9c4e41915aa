import { type Refused, refuse } from '../../result.js';
import { cleanName } from '../../text/user-text.js';
import type { Seat } from '../game.js';
import { cardsInPlay, cargoAboard } from './cargo.js';
import { loadMap } from './map/index.js';
import { portsOnCard } from './ports.js';
import { hasWon } from './standing.js';
import { isRace, type PublicState, type Ship, shipToMove } from './view.js';

function firstRepeat<T>(values: readonly T[]): T | undefined {
  const seen = new Set<T>();
  return values.find((value) => seen.size === seen.add(value).size);
}

function* shipProblems(state: PublicState, ship: Ship, seat: Seat): Generator<Refused> {
  const map = loadMap(state.map);
  if (!map.hasDot(ship.at)) yield refuse('voyage-bad-dot', { seat, dot: cleanName(ship.at) });
  if (isRace(state)) {
    const route = map.routes[ship.route ?? -1];
    if (!route) yield refuse('voyage-bad-index', { seat, field: 'route', last: map.routes.length - 1 });
    else if (!route.dots.includes(ship.at)) yield refuse('voyage-bad-off-route', { seat, dot: ship.at });
  }
  if (state.variant === 'expedition') {
    const last = map.expeditions.length - 1;
    if (!map.expeditions[ship.card ?? -1]) yield refuse('voyage-bad-index', { seat, field: 'card', last });
    const listed = portsOnCard(state, ship);
    const port = ship.visited.find((id) => !listed.includes(id)) ?? firstRepeat(ship.visited);
    if (port !== undefined) yield refuse('voyage-bad-visited', { seat, port: cleanName(port) });
    if (ship.tokens !== ship.visited.length)
      yield refuse('voyage-bad-tokens', { seat, count: ship.visited.length });
  }
  if (ship.mandatory?.loaded && ship.optional?.loaded) yield refuse('voyage-bad-hold', { seat });
}

/** The reasons why a position is impossible. Later checks rely on earlier ones, so take only the first. */
export function* positionProblems(state: PublicState, deck: readonly number[]): Generator<Refused> {
  const map = loadMap(state.map);
  for (const [seat, ship] of state.ships.entries()) yield* shipProblems(state, ship, seat);
  for (const field of ['route', 'card'] as const) {
    const index = firstRepeat(state.ships.flatMap((ship) => ship[field] ?? []));
    if (index !== undefined) yield refuse('voyage-bad-shared', { field, index });
  }

  const cards = [...deck, ...cardsInPlay(state)];
  const unknown = cards.find((card) => !map.hasCargo(card));
  if (unknown !== undefined) yield refuse('voyage-bad-cargo', { card: unknown });
  const twice = firstRepeat(cards);
  if (twice !== undefined) yield refuse('voyage-bad-cargo-twice', { card: twice });

  const mover = shipToMove(state);
  if (state.offer !== null && (state.roll || !mover.mandatory || mover.optional || cargoAboard(mover))) {
    yield refuse('voyage-bad-offer');
  }
  if (state.roll?.wind && !state.windy) yield refuse('voyage-needless-wind');
  if (state.roll && !state.roll.wind && state.windy) yield refuse('voyage-bad-roll');
  if (state.ships.filter((ship) => hasWon(state, ship)).length > 1) yield refuse('voyage-bad-winners');
}
