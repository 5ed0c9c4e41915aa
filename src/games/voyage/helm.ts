import { at } from '../../lists.js';
import { callAtPort, errands } from './harbour.js';
import { type DotId, type Heading, loadMap, type PortId } from './map/index.js';
import { checkMove, endOf, legalMoves } from './moves.js';
import { type Sea, shipToMove } from './view.js';
import type { Roll } from './wind.js';

/** The first of the items that cost least. */
export function cheapest<T>(items: readonly T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return at(items, costs.indexOf(Math.min(...costs)));
}

/** The legal move whose end costs least. Of equal ones it takes that which looks straightest for `port`. */
export function bestMove(sea: Sea, roll: Roll, port: PortId, cost: (end: DotId) => number): Heading[] {
  const map = loadMap(sea.map);
  const start = shipToMove(sea).at;
  const direct = map.way(start, map.port(port).dot);
  const straight = direct.flatMap((_, index) => {
    const path = direct.slice(0, index + 1);
    const move = checkMove(sea, roll, path);
    return move.ok ? [[endOf(move.value), path] as const] : [];
  });
  const [end, path] = cheapest([...straight, ...legalMoves(sea, roll)], ([dot]) => cost(dot));
  const tidy = map.way(start, end);
  return straight.some(([dot]) => dot === end) || !checkMove(sea, roll, tidy).ok ? path : tidy;
}

/** The move that ends nearest to a port. It calls at a useful port if that costs nothing. */
export function moveToward(sea: Sea, roll: Roll, port: PortId): Heading[] {
  const map = loadMap(sea.map);
  const target = map.port(port).dot;
  const ship = shipToMove(sea);
  const inReach = (other: PortId) => other !== port && map.distance(ship.at, map.port(other).dot) <= roll.die;
  // Most moves have nothing to weigh, and need no search.
  if (!roll.wind && ship.at !== target && !errands(sea, ship).some(inReach)) {
    return map.way(ship.at, target).slice(0, roll.die);
  }
  return bestMove(sea, roll, port, (end) => {
    const [event] = callAtPort(sea, { ...ship, at: end }, sea.turn).events;
    if (end === target || !event) return map.distance(end, target);
    // Loading on the way would fill the hold that the port may be wanted for.
    return map.distance(end, target) + (event.type === 'load' ? 0.5 : -0.5);
  });
}
