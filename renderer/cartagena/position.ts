import type { SKRSContext2D } from '@napi-rs/canvas';
import { BOAT } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { at, range } from '../../src/lists.js';
import { distance, drawArrow, type Point, shortened } from '../arrows.js';
import { around, plate } from '../brushes.js';
import { seatColour } from '../marks.js';
import type { Scene } from '../painter.js';
import { CREAM } from './inks.js';
import { drawCrown, drawPirate, drawSlab } from './pieces.js';
import { endOf, movesOf, placePirates } from './pirates.js';
import { drawTag } from './tag.js';
import type { Track } from './track.js';
import { waysOf } from './ways.js';

/** A full turn of each of four rivals. More would hide the board. */
const MAX_ARROWS = 12;

/** The spaces, the arrows and the pirates, over a passage that is already drawn. */
export function drawPosition(context: SKRSContext2D, { view, events }: Scene<Cartagena>, track: Track): void {
  const { scale } = track;
  const moves = movesOf(events).slice(-MAX_ARROWS);
  const pirates = placePirates(view, moves, track);
  for (const space of track.spaces) {
    const occupied = pirates.some((pirate) => pirate.space === space);
    drawSlab(context, track.centre(space), { card: at(view.tunnel, space - 1), space, occupied, scale });
  }

  const firstOfLastTurn = moves.findLastIndex(({ seat }) => seat !== moves.at(-1)?.seat) + 1;
  const arrows = waysOf(moves, pirates, track).map((way, index) => ({
    move: at(moves, index),
    way,
    isBold: index >= firstOfLastTurn,
  }));
  for (const { move, way, isBold } of arrows) {
    const [colour, width] = [seatColour(move.seat), (isBold ? 9 : 5.5) * scale];
    drawArrow(context, way, { colour, width, edge: CREAM, dashed: move.type === 'back' });
    plate(context, around(at(way, 0), width * 2, width * 2), width, colour, CREAM);
  }
  if (view.winner !== null && track.berth(BOAT, view.winner)) {
    const { x, y } = endOf(track, BOAT, view.winner);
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
  const numbers = track.spaces.map((space) => {
    const { x, y } = track.centre(space);
    return { space, x: x - 40 * scale, y: y - 39 * scale };
  });
  const taken: Point[] = [
    ...numbers,
    ...pirates,
    ...arrows.flatMap(({ way }) => [at(way, 0), ...way.slice(-1)]),
  ];
  for (const { move, way, isBold } of arrows) {
    if (move.type !== 'back' || !isBold) continue;
    const spot = clearestOn(way, taken);
    taken.push(spot);
    drawTag(context, `+${move.drew}`, spot, scale, true);
  }
  for (const number of numbers) drawTag(context, String(number.space), number, scale);
}

/** The spot on the last stretch of a way that is furthest from everything else. */
function clearestOn(way: readonly Point[], taken: readonly Point[]): Point {
  const spots = range(12).flatMap((step) => shortened(way, 40 + step * 16).slice(-1));
  const room = spots.map((spot) => Math.min(...taken.map((other) => distance(spot, other))));
  return at(spots, room.indexOf(Math.max(...room)));
}
