import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import { at, range } from '../../src/lists.js';
import { distance, type Point, shortened } from '../geometry.js';
import { blend, isInTunnel, type Layout, PITCH } from './layout.js';
import { endOf, type Move, type Pirate, sideOf } from './pirates.js';

/** From the pirates' feet down to the middle of the wall. */
const WALL_DROP = 27;
const LANES = [0, -13, 13];
const AXES = ['x', 'y'] as const;
/** How much of an arrow is hidden by 0, 1, or more pirates on its space. */
const CROWD_REACH = [0, 40, 52];
const CORNER_RADIUS = 62;
const CORNER_STEPS = 8;
/** The distance from the pirates' feet to where an arrow becomes horizontal. */
const SLANT = 48;

/** An arrow's two ends in the tunnel's order, whichever way it points. */
interface Span {
  readonly early: Point;
  readonly late: Point;
  readonly scale: number;
  /** How far its lane lies from the middle of a wall or gap. */
  readonly shift: number;
}

/**
 * The path of each move's arrow. It follows the walls and the gaps between spaces, so that it hides no
 * symbol. It takes the lane that other arrows use least.
 */
export function arrowPaths(moves: readonly Move[], pirates: readonly Pirate[], layout: Layout): Point[][] {
  const { scale } = layout;
  const used: Point[] = [];
  const crowding = (corners: readonly Point[]) =>
    corners.flatMap((corner) =>
      AXES.filter((axis) => used.some((other) => Math.abs(other[axis] - corner[axis]) < 4)),
    ).length;
  // An arrow must not touch other pirates, or it would look like their move.
  const crowdOn = (space: number) =>
    isInTunnel(space)
      ? at(CROWD_REACH, Math.min(2, pirates.filter((pirate) => pirate.space === space).length)) * scale
      : 0;
  return moves.map((move) => {
    if (isOneSpace(move)) return acrossGap(move, layout);
    const pirate = move.to === BOAT ? undefined : pirates.find(({ arrival }) => arrival === move);
    const from = endOf(layout, move.from, move.seat);
    const to = pirate ?? endOf(layout, move.to, move.seat);
    const isForward = move.type === 'forward';
    const [early, late] = isForward ? [from, to] : [to, from];
    const route = Math.max(move.from, move.to) === BOAT ? cornersToBoat : cornersInTunnel;
    const corners = LANES.map((shift) =>
      route(move, layout, { early, late, scale, shift: shift * scale }),
    ).reduce((best, lane) => (crowding(lane) < crowding(best) ? lane : best));
    used.push(...corners);
    const line = rounded([from, ...(isForward ? corners : corners.toReversed()), to], CORNER_RADIUS * scale);
    const clearOfStart = shortened(line.toReversed(), crowdOn(move.from)).reverse();
    return shortened(clearOfStart, pirate ? pirate.radius * 1.15 : 9 * scale + crowdOn(move.to));
  });
}

export const isOneSpace = ({ from, to }: Move) => Math.abs(from - to) === 1 && [from, to].every(isInTunnel);

/** Between neighbours there is no room beside the pirates, so the arrow goes straight from stone to stone. */
function acrossGap({ from, to }: Move, { centre, scale }: Layout): Point[] {
  const ends = [centre(from), centre(to)];
  const isVertical = centre(from).x === centre(to).x;
  const offset = isVertical ? { x: 44, y: -4 } : { x: 4, y: -3 };
  return [0.22, 0.78].map((share) => {
    const { x, y } = blend(ends, [1 - share, share]);
    return { x: x + offset.x * scale, y: y + offset.y * scale };
  });
}

/** Along the wall under the earlier space, then down the gap beside the later one. */
function cornersInTunnel(move: Move, layout: Layout, { early, late, scale, shift }: Span): Point[] {
  const isVertical = endOf(layout, move.from, move.seat).x === endOf(layout, move.to, move.seat).x;
  const side = isVertical || move.type === 'forward' ? sideOf(move, layout) : -sideOf(move, layout);
  const x = layout.centre(Math.max(move.from, move.to)).x + (side * PITCH.x * scale) / 2 + shift;
  const y = early.y + WALL_DROP * scale + shift;
  const slant = SLANT * scale;
  const leave =
    Math.abs(x - early.x) > slant * 1.8 ? [{ x: early.x + Math.sign(x - early.x) * slant, y }] : [];
  if (Math.abs(late.y - early.y) > 60 * scale) return [...leave, { x, y }, { x, y: late.y - 34 * scale }];
  if (leave.length === 0) return [{ x: (early.x + late.x) / 2, y: y + 22 * scale }];
  return [...leave, { x: late.x + side * slant, y: late.y + WALL_DROP * scale + shift }];
}

/** By the gap beside the space to the wall above the boat, then along it. */
function cornersToBoat(move: Move, layout: Layout, { early, late, scale, shift }: Span): Point[] {
  const side = Math.sign(late.x - early.x) || 1;
  const space = Math.min(move.from, move.to);
  const gap = layout.centre(space === ENTRANCE ? BOAT : space).x + (side * PITCH.x * scale) / 2 + shift;
  const y = late.y - 28 * scale + shift;
  const slant = SLANT * scale;
  const leave = { x: gap, y: early.y + (y > early.y ? WALL_DROP : -WALL_DROP) * scale };
  const approach = { x: late.x + Math.sign(gap - late.x) * slant * 0.6, y };
  return [
    ...(Math.abs(y - early.y) > slant * 1.3 ? [leave] : []),
    { x: gap, y },
    ...(Math.abs(late.x - gap) > slant * 1.5 ? [approach] : []),
  ];
}

function rounded(points: readonly Point[], radius: number): Point[] {
  return points.flatMap((corner, index) => {
    if (index === 0 || index === points.length - 1) return [corner];
    const towards = (other: Point) => {
      const share = Math.min(0.5, radius / distance(corner, other));
      return blend([corner, other], [1 - share, share]);
    };
    const bend = [towards(at(points, index - 1)), corner, towards(at(points, index + 1))];
    return range(CORNER_STEPS + 1).map((step) => {
      const t = step / CORNER_STEPS;
      return blend(bend, [(1 - t) ** 2, 2 * t * (1 - t), t ** 2]);
    });
  });
}
