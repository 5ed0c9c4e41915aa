import type { SKRSContext2D } from '@napi-rs/canvas';
import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { at, range } from '../../src/lists.js';
import { distance, drawArrow, type Point, shortened } from '../arrows.js';
import { around, plate } from '../brushes.js';
import { seatColour } from '../marks.js';
import type { Scene } from '../painter.js';
import { CREAM } from './inks.js';
import { drawCrown, drawPirate, drawSlab } from './pieces.js';
import { footOf, type Move, movesOf, type Pirate, placePirates, sideOf } from './pirates.js';
import { drawTag } from './tag.js';
import { blend, type Track } from './track.js';

/** A full turn of each of four rivals. More would hide the board. */
const MAX_ARROWS = 12;
const LANES = 3;
const STEPS = 28;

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
  const arrows = moves.map((move, index) => ({
    move,
    way: wayOf(move, pirates, track, index % LANES),
    isBold: index >= firstOfLastTurn,
  }));
  for (const { move, way, isBold } of arrows) {
    const [colour, width] = [seatColour(move.seat), (isBold ? 9 : 5.5) * scale];
    drawArrow(context, way, { colour, width, edge: CREAM, dashed: move.type === 'back' });
    plate(context, around(at(way, 0), width * 2, width * 2), width, colour, CREAM);
  }
  if (view.winner !== null && track.berth(BOAT, view.winner)) {
    const { x, y } = endOf(track, BOAT, view.winner);
    drawCrown(context, { x, y: y - 32 * scale }, scale);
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
  const taken: Point[] = [...numbers, ...pirates, ...arrows.flatMap(({ way }) => way.slice(-1))];
  for (const { move, way, isBold } of arrows) {
    if (move.type !== 'back' || !isBold) continue;
    const spot = clearest(way.slice(STEPS / 7, -STEPS / 7), taken) ?? at(way, 0);
    taken.push(spot);
    drawTag(context, `+${move.drew}`, spot, scale, true);
  }
  for (const number of numbers) drawTag(context, String(number.space), number, scale);
}

function clearest(spots: readonly Point[], taken: readonly Point[]): Point | undefined {
  const room = spots.map((spot) => Math.min(...taken.map((other) => distance(spot, other))));
  return spots[room.indexOf(Math.max(...room))];
}

/** Arrows leave the cell at its floor, and meet the boat at its side. */
function endOf(track: Track, space: number, seat: number): Point {
  const berth = space === ENTRANCE || space === BOAT ? track.berth(space, seat) : null;
  if (!berth) return footOf(track, space);
  return { x: berth.x + berth.width / 2, y: berth.y + (space === BOAT ? 0 : berth.height + 6) };
}

/** A curve that comes in at a slant from the side, so that its head hides neither a symbol nor a pirate. */
function wayOf(move: Move, pirates: readonly Pirate[], track: Track, lane: number): Point[] {
  const { scale } = track;
  const from = endOf(track, move.from, move.seat);
  const pirate = move.to === BOAT ? undefined : pirates.find(({ arrival }) => arrival === move);
  const to = pirate ?? endOf(track, move.to, move.seat);
  const side = sideOf(move, track);
  const drop = to.y - from.y;
  const reach = Math.max(70 * scale, Math.min(150 * scale, distance(from, to) * 0.4)) + lane * 8 * scale;
  const pull = (point: Point, across: number, down: number) => ({
    x: point.x + across * reach,
    y: point.y + down * reach,
  });

  if (move.to === BOAT) {
    const start = drop < 0 ? pull(from, -side * 0.9, -0.8) : pull(from, -side * 0.5, 0.3);
    return bezier([from, start, pull(to, side * (0.3 + lane * 0.25), -0.6), to]);
  }
  const dip = ((40 + lane * 9) * scale) / reach;
  // Round a bend, an arrow swings wide of the symbol that it would otherwise cross.
  const swing = Math.abs(to.x - from.x) < 60 * scale ? 1 : 0.2;
  const [start, end] =
    Math.abs(drop) < 60 * scale
      ? [pull(from, -side * 0.3, dip), pull(to, side * 0.55, dip)]
      : [pull(from, side * swing, Math.sign(drop) * 0.4), pull(to, side, drop > 0 ? -0.4 : 0.55)];
  return shortened(bezier([from, start, end, to]), pirate ? pirate.radius * 1.15 : 10 * scale);
}

function bezier(controls: readonly [Point, Point, Point, Point]): Point[] {
  return range(STEPS + 1).map((step) => {
    const t = step / STEPS;
    return blend(controls, [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t ** 2 * (1 - t), t ** 3]);
  });
}
