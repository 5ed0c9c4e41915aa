import { at } from '../../../src/lists.js';
import { type Box, boxAround, centreOf, type Point } from '../../geometry.js';
import type { Chart } from '../chart/file.js';
import type { Overlay } from '../chart/overlay.js';
import { CLOSE_SCALE, closeUp, continuousLine, type Viewport, wrappedNear } from '../chart/viewport.js';
import { wayAhead } from './overlay.js';
import type { BoardState } from './state.js';

/** The room that is kept round each thing in view, in grid steps. */
const ROOM = { ship: 2.5, track: 1.5, way: 1.5, reach: 0.45 };
/** The close-up tries to show this many dots of the way ahead. */
const WAY_SHOWN = 12;

const around = (place: Point, room: number) => boxAround(place, 2 * room, 2 * room);

function union(one: Box, other: Box): Box {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  const right = Math.max(one.x + one.width, other.x + other.width);
  const bottom = Math.max(one.y + one.height, other.y + other.height);
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * The part of the chart that the close-up shows: the ship, its last move, every dot in reach, and as much of
 * the way ahead as fits. A draft does not change it, so the chart holds still while the player steers.
 */
export function frameCloseUp(chart: Chart, board: BoardState, { reach = [] }: Overlay, box: Box): Viewport {
  const ship = chart.map.dot(at(board.view.ships, board.focus).at);
  const near = (dots: readonly string[], room: number) =>
    dots.map((dot) => around(wrappedNear(chart, chart.map.dot(dot), ship.x), room));
  const lastMove = board.view.roll ? undefined : board.sailed.findLast(({ seat }) => seat === board.focus);
  const needed = near(reach, ROOM.reach).reduce(union, around(ship, 1));
  // Only a long move in the open sea needs a smaller scale.
  const scale = Math.min(CLOSE_SCALE, Math.floor(box.height / needed.height));
  const fits = ({ width, height }: Box) => width * scale <= box.width && height * scale <= box.height;

  const wanted = [...near(lastMove?.track ?? [], ROOM.track), around(ship, ROOM.ship)];
  const widened = (shown: Box, more: Box) =>
    // If a place does not fit in height, the view may still move sideways toward it.
    [union(shown, more), union(shown, { ...more, y: shown.y, height: 0 })].find(fits) ?? shown;
  const way = continuousLine(chart, wayAhead(chart, board).slice(0, WAY_SHOWN));
  const shown = [...wanted, ...way.map((place) => around(place, ROOM.way))].reduce(widened, needed);
  return closeUp(chart, box, centreOf(shown), scale);
}
