import { at } from '../../../lists.js';
import { type DotId, type Heading, loadMap, type PortId } from '../map/index.js';
import { checkMove, endOf, legalMoves } from '../moves.js';
import { arriveAtPort, portsToVisit } from '../ports.js';
import { type PublicState, shipToMove } from '../view.js';
import type { Roll } from '../wind.js';

/** The first of the items that cost least. */
export function cheapest<T>(items: readonly T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return at(items, costs.indexOf(Math.min(...costs)));
}

/** The legal move whose end costs least. Among equal ones, it takes the straightest toward `port`. */
export function bestMove(
  state: PublicState,
  roll: Roll,
  port: PortId,
  cost: (end: DotId) => number,
): Heading[] {
  const map = loadMap(state.map);
  const start = shipToMove(state).at;
  const direct = map.way(start, map.port(port).dot);
  const straight = direct.flatMap((_, index) => {
    const path = direct.slice(0, index + 1);
    const move = checkMove(state, roll, path);
    return move.ok ? [[endOf(move.value), path] as const] : [];
  });
  const [end, path] = cheapest([...straight, ...legalMoves(state, roll)], ([dot]) => cost(dot));
  const shortest = map.way(start, end);
  return straight.some(([dot]) => dot === end) || !checkMove(state, roll, shortest).ok ? path : shortest;
}

/**
 * The move that ends nearest to a port. It stops at another useful port if that costs no distance. Unless there is no
 * other move, it does not load on the way, which would change the order of the cargoes, or end on a dot to `avoid`.
 */
export function moveToward(
  state: PublicState,
  roll: Roll,
  port: PortId,
  avoid: (end: DotId) => boolean = () => false,
): Heading[] {
  const map = loadMap(state.map);
  const target = map.port(port).dot;
  const ship = shipToMove(state);
  const inReach = (other: PortId) => other !== port && map.distance(ship.at, map.port(other).dot) <= roll.die;
  // Most moves have no wind and no other port in reach, so they need no search.
  if (!roll.wind && ship.at !== target && !portsToVisit(state, ship).some(inReach)) {
    return map.way(ship.at, target).slice(0, roll.die);
  }
  return bestMove(state, roll, port, (end) => {
    if (end === target) return 0;
    const [event] = arriveAtPort(state, { ...ship, at: end }, state.turn).events;
    if (event?.type === 'load' || avoid(end)) return map.distance(end, target) + map.dots.length;
    return map.distance(end, target) - (event ? 0.5 : 0);
  });
}
