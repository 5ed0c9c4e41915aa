import type { SKRSContext2D } from '@napi-rs/canvas';
import { BOAT } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { at, range } from '../../src/lists.js';
import { distance, drawArrow, type Point, shortened } from '../arrows.js';
import type { Scene } from '../painter.js';
import { seatColour } from '../seat-marks.js';
import { boxAround, roundedBox } from '../shapes.js';
import { arrowPaths } from './arrow-paths.js';
import type { Layout } from './layout.js';
import { drawNumberTag } from './number-tag.js';
import { drawCrown, drawPirate, drawSpace } from './pieces.js';
import { endOf, movesOf, placePirates } from './pirates.js';
import { CREAM } from './style.js';

/** A full turn of each of four rivals. More would hide the board. */
const MAX_ARROWS = 12;

/** Draws the spaces, the arrows and the pirates. The tunnel must be drawn first. */
export function drawPosition(
  context: SKRSContext2D,
  { view, events }: Scene<Cartagena>,
  layout: Layout,
): void {
  const { scale } = layout;
  const moves = movesOf(events).slice(-MAX_ARROWS);
  const pirates = placePirates(view, moves, layout);
  for (const space of layout.spaces) {
    const occupied = pirates.some((pirate) => pirate.space === space);
    drawSpace(context, layout.centre(space), { card: at(view.tunnel, space - 1), space, occupied, scale });
  }

  const firstOfLastTurn = moves.findLastIndex(({ seat }) => seat !== moves.at(-1)?.seat) + 1;
  const arrows = arrowPaths(moves, pirates, layout).map((path, index) => ({
    move: at(moves, index),
    path,
    isBold: index >= firstOfLastTurn,
  }));
  for (const { move, path, isBold } of arrows) {
    const [colour, width] = [seatColour(move.seat), (isBold ? 9 : 5.5) * scale];
    drawArrow(context, path, { colour, width, edge: CREAM, dashed: move.type === 'back' });
    roundedBox(context, boxAround(at(path, 0), width * 2, width * 2), width, colour, CREAM);
  }
  if (view.winner !== null && layout.crewBox(BOAT, view.winner)) {
    const { x, y } = endOf(layout, BOAT, view.winner);
    drawCrown(context, { x, y: y - 40 * scale }, scale);
  }
  for (const pirate of pirates) {
    drawPirate(
      context,
      pirate.seat,
      pirate,
      pirate.radius,
      Boolean(pirate.arrival) || pirate.seat === view.winner,
    );
  }
  const numbers = layout.spaces.map((space) => {
    const { x, y } = layout.centre(space);
    return { space, x: x - 40 * scale, y: y - 39 * scale };
  });
  const taken: Point[] = [
    ...numbers,
    ...pirates,
    ...arrows.flatMap(({ path }) => [at(path, 0), ...path.slice(-1)]),
  ];
  for (const { move, path, isBold } of arrows) {
    if (move.type !== 'back' || !isBold) continue;
    const spot = clearestOn(path, taken);
    taken.push(spot);
    drawNumberTag(context, `+${move.drew}`, spot, scale, true);
  }
  for (const number of numbers) drawNumberTag(context, String(number.space), number, scale);
}

/** The point near the end of an arrow that is furthest from everything else. */
function clearestOn(path: readonly Point[], taken: readonly Point[]): Point {
  const spots = range(12).flatMap((step) => shortened(path, 40 + step * 16).slice(-1));
  const area = spots.map((spot) => Math.min(...taken.map((other) => distance(spot, other))));
  return at(spots, area.indexOf(Math.max(...area)));
}
