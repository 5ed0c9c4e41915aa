import type { SKRSContext2D } from '@napi-rs/canvas';
import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at, range } from '../../src/lists.js';
import { curve, distance, drawArrow, type Point, shortened } from '../arrows.js';
import { seatColour } from '../marks.js';
import type { Scene } from '../painter.js';
import { drawText } from '../text.js';
import { around, type Box, CREAM, GOLD, INK, plate } from './brushes.js';
import { drawPirate, drawSlab } from './pieces.js';
import { isInTunnel, type Track } from './track.js';

export type Move = Exclude<CartagenaEvent, { type: 'pass' }>;

interface Pirate extends Point {
  readonly seat: number;
  readonly space: number;
  readonly radius: number;
}

/** A round of five players, less the one to move. More would hide the board. */
const MAX_ARROWS = 12;

export const movesOf = (events: readonly CartagenaEvent[]) => events.filter((event) => event.type !== 'pass');

/** The spaces, the pirates on them and the arrows, over a passage that is already drawn. */
export function drawPosition(context: SKRSContext2D, { view, events }: Scene<Cartagena>, track: Track): void {
  const { scale } = track;
  const pirates = placePirates(view, track);
  for (const space of track.spaces) {
    const occupied = pirates.some((pirate) => pirate.space === space);
    drawSlab(context, track.centre(space), { card: at(view.tunnel, space - 1), space, occupied, scale });
  }
  const moves = movesOf(events).slice(-MAX_ARROWS);
  const arrivals = arrivalsOf(moves, pirates);
  const isLatest = (index: number) => moves.slice(index).every(({ seat }) => seat === moves.at(-1)?.seat);
  const ways = moves.map((move, index) => wayOf(move, arrivals[index], track, index % 3));
  const drawMove = (index: number, width: number) => {
    const { seat, type } = at(moves, index);
    drawArrow(context, at(ways, index), {
      colour: seatColour(seat),
      width,
      edge: CREAM,
      dashed: type === 'back',
    });
  };

  for (const index of moves.keys()) if (!isLatest(index)) drawMove(index, 5.5 * scale);
  for (const pirate of pirates)
    drawPirate(context, pirate.seat, pirate, pirate.radius, arrivals.includes(pirate));
  for (const index of moves.keys()) if (isLatest(index)) drawMove(index, 9.5 * scale);
  for (const [index, move] of moves.entries()) {
    const middle = at(ways, index)[Math.floor(at(ways, index).length * 0.45)];
    if (move.type === 'back' && middle && isLatest(index))
      drawTag(context, `+${move.drew}`, middle, scale, true);
  }
  for (const space of track.spaces) {
    const { x, y } = track.centre(space);
    drawTag(context, String(space), { x: x - 40 * scale, y: y - 39 * scale }, scale);
  }
}

/** A number on a small plate, which stays legible however small the spaces are. */
export function drawTag(
  context: SKRSContext2D,
  text: string,
  centre: Point,
  scale: number,
  bright = false,
): void {
  const size = Math.round(Math.max(24, 27 * scale));
  const box = around(centre, size * (0.45 + text.length * 0.54), size * 1.12);
  plate(context, box, size * 0.3, bright ? GOLD : '#241a12', bright ? INK : '#8d7350');
  drawText(context, text, centre.x, centre.y, { size, colour: bright ? INK : CREAM, align: 'center' });
}

function placePirates(view: CartagenaView, track: Track): Pirate[] {
  const { scale } = track;
  const inTunnel = track.spaces.flatMap((space) => {
    const seats = view.pirates.flatMap((crew, seat) => crew.filter((on) => on === space).map(() => seat));
    const { x, y } = track.centre(space);
    const [radius, pitch] = seats.length < 3 ? [21, 50] : [19, 42];
    return seats.map((seat, index) => ({
      seat,
      space,
      radius: Math.round(radius * scale),
      x: x + (index - (seats.length - 1) / 2) * pitch * scale,
      y: y + 37 * scale,
    }));
  });
  const waiting = [ENTRANCE, BOAT].flatMap((space) =>
    view.pirates.flatMap((crew, seat) => {
      const berth = track.berth(space, seat);
      const count = crew.filter((on) => on === space).length;
      return berth ? huddle(berth, count).map((spot) => ({ ...spot, seat, space })) : [];
    }),
  );
  return [...inTunnel, ...waiting];
}

/** Up to six pirates in a box, laid out like the pips of a die so that they count at a glance. */
function huddle(box: Box, count: number): (Point & { radius: number })[] {
  const columns = box.width > box.height ? Math.min(3, count) : count > 2 ? 2 : 1;
  const rows = Math.ceil(count / columns);
  const pitch = { x: Math.min(50, box.width / columns), y: Math.min(50, box.height / rows) };
  const radius = Math.floor(Math.min(pitch.x, pitch.y) * 0.43);
  return range(count).map((index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      radius,
      x: box.x + box.width / 2 + ((index % columns) - (inRow - 1) / 2) * pitch.x,
      y: box.y + box.height / 2 + (row - (rows - 1) / 2) * pitch.y,
    };
  });
}

/** For each move, the pirate that made it, unless it has since moved on. */
function arrivalsOf(moves: readonly Move[], pirates: readonly Pirate[]): (Pirate | undefined)[] {
  const found: (Pirate | undefined)[] = [];
  for (const { seat, to } of moves.toReversed()) {
    found.unshift(
      pirates.find((pirate) => pirate.seat === seat && pirate.space === to && !found.includes(pirate)),
    );
  }
  return found;
}

/** Where an arrow meets a space: at the pirates' feet, clear of the symbol. */
function footing(track: Track, space: number, seat: number): Point {
  const berth = isInTunnel(space) ? null : track.berth(space, seat);
  if (berth) return { x: berth.x + berth.width / 2, y: berth.y + berth.height - 6 };
  const { x, y } = track.centre(space);
  return { x, y: y + 37 * track.scale };
}

function wayOf(move: Move, arrival: Pirate | undefined, track: Track, lane: number): Point[] {
  const from = footing(track, move.from, move.seat);
  const to = arrival ?? footing(track, move.to, move.seat);
  const isLevel = Math.abs(to.y - from.y) < 60 * track.scale;
  // Along a row an arrow dips to the wall; across rows it bows towards the middle of the picture.
  const side = isLevel
    ? Math.sign(from.x - to.x)
    : Math.sign(to.y - from.y) * (from.x + to.x < 1000 ? 1 : -1);
  const depth = isLevel ? 26 + lane * 8 : Math.min(40, distance(from, to) * 0.16) + lane * 12;
  const way = curve(from, to, side * depth * track.scale);
  return shortened(way, arrival ? arrival.radius * 1.05 : 8);
}
