import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { range } from '../../src/lists.js';
import type { Point } from '../arrows.js';
import type { Box } from '../brushes.js';
import type { Track } from './track.js';

export type Move = Exclude<CartagenaEvent, { type: 'pass' }>;

export const movesOf = (events: readonly CartagenaEvent[]): Move[] =>
  events.filter((event) => event.type !== 'pass');

export interface Pirate extends Point {
  readonly seat: number;
  readonly space: number;
  readonly radius: number;
  /** The move that brought it here, if that is one of those shown. */
  readonly arrival?: Move;
}

/** Where pirates stand on a space: along its foot, clear of the symbol. */
function footOf(track: Track, space: number): Point {
  const { x, y } = track.centre(space);
  return { x, y: y + 37 * track.scale };
}

/** Arrows leave the cell at its floor, and meet the boat at its side. */
export function endOf(track: Track, space: number, seat: number): Point {
  const berth = space === ENTRANCE || space === BOAT ? track.berth(space, seat) : null;
  if (!berth) return footOf(track, space);
  return { x: berth.x + berth.width / 2, y: berth.y + (space === BOAT ? 8 : berth.height) };
}

/** The side from which a move's arrow comes in: -1 for the left, 1 for the right, where no number is in its way. */
export function sideOf({ from, to, seat }: Move, track: Track): number {
  const [start, end] = [endOf(track, from, seat), endOf(track, to, seat)];
  return Math.sign(Math.round(start.x - end.x)) || 1;
}

export function placePirates(view: CartagenaView, moves: readonly Move[], track: Track): Pirate[] {
  const standing = moves.reduce<Move[]>((stayed, move) => {
    const left = stayed.findLast(({ seat, to }) => seat === move.seat && to === move.from);
    return [...stayed.filter((earlier) => earlier !== left), move];
  }, []);
  const crewOn = (space: number, seat: number) => {
    const arrivals = standing.filter((move) => move.seat === seat && move.to === space);
    const crew = view.pirates[seat]?.filter((on) => on === space) ?? [];
    return crew.map((_, index) => ({ seat, space, arrival: arrivals[index] }));
  };
  // A newcomer stands on the side that its arrow comes from, the latest outermost.
  const order = ({ arrival }: { arrival?: Move }) =>
    arrival ? sideOf(arrival, track) * (1 + moves.indexOf(arrival)) : 0;

  const inTunnel = track.spaces.flatMap((space) => {
    const group = view.pirates
      .flatMap((_, seat) => crewOn(space, seat))
      .sort((left, right) => order(left) - order(right));
    const { x, y } = footOf(track, space);
    const [radius, pitch] = group.length < 3 ? [22, 52] : [19, 36];
    return group.map((pirate, index) => ({
      ...pirate,
      radius: Math.round(radius * track.scale),
      x: x + (index - (group.length - 1) / 2) * pitch * track.scale,
      // Three huddle, so that they do not run into the three next door.
      y: y + (group.length < 3 ? 0 : index === 1 ? 12 : -7) * track.scale,
    }));
  });
  const waiting = [ENTRANCE, BOAT].flatMap((space) =>
    view.pirates.flatMap((_, seat) => {
      const berth = track.berth(space, seat);
      const crew = crewOn(space, seat);
      return berth
        ? huddle(berth, crew.length).map((spot, index) => ({ seat, space, ...crew[index], ...spot }))
        : [];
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
