import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { range } from '../../src/lists.js';
import type { Box, Point } from '../geometry.js';
import type { Layout } from './layout.js';

export type Move = Exclude<CartagenaEvent, { type: 'pass' }>;

export const movesOf = (events: readonly CartagenaEvent[]): Move[] =>
  events.filter((event) => event.type !== 'pass');

export interface Pirate extends Point {
  readonly seat: number;
  readonly space: number;
  readonly radius: number;
  /** The move that brought it here, if that is one of those shown. */
  readonly arrival?: Move;
  /** The number of a hint's step, from 1. If it is set, this is only a mark of where that step would end. */
  readonly step?: number;
}

/** Where pirates stand on a space: along its bottom edge, so that they do not hide the symbol. */
function footOf(layout: Layout, space: number): Point {
  const { x, y } = layout.centre(space);
  return { x, y: y + 38 * layout.scale };
}

/** Arrows leave the cell at its floor, and meet the boat at its side. */
export function endOf(layout: Layout, space: number, seat: number): Point {
  const crewBox = space === ENTRANCE || space === BOAT ? layout.crewBox(space, seat) : null;
  if (!crewBox) return footOf(layout, space);
  return { x: crewBox.x + crewBox.width / 2, y: crewBox.y + (space === BOAT ? 8 : crewBox.height) };
}

/**
 * The side from which a move's arrow arrives: -1 for left, 1 for right. A vertical arrow takes the right,
 * away from the number.
 */
export function sideOf({ from, to, seat }: Move, layout: Layout): number {
  const [start, end] = [endOf(layout, from, seat), endOf(layout, to, seat)];
  return Math.sign(Math.round(start.x - end.x)) || 1;
}

export function placePirates(
  view: CartagenaView,
  moves: readonly Move[],
  layout: Layout,
  suggested: readonly Move[] = [],
): Pirate[] {
  const standing = moves.reduce<Move[]>((stayed, move) => {
    const left = stayed.findLast(({ seat, to }) => seat === move.seat && to === move.from);
    return [...stayed.filter((earlier) => earlier !== left), move];
  }, []);
  const crewOn = (space: number, seat: number) => {
    const arrivals = standing.filter((move) => move.seat === seat && move.to === space);
    const crew = view.pirates[seat]?.filter((on) => on === space) ?? [];
    const steps = suggested.flatMap((move, index) =>
      move.seat === seat && move.to === space ? [{ seat, space, arrival: move, step: index + 1 }] : [],
    );
    return [...crew.map((_, index) => ({ seat, space, arrival: arrivals[index] })), ...steps];
  };
  // A pirate that has just arrived stands on the side of its arrow. The latest is furthest out.
  const order = ({ arrival }: { arrival?: Move }) =>
    arrival ? sideOf(arrival, layout) * (1 + [...moves, ...suggested].indexOf(arrival)) : 0;

  const inTunnel = layout.spaces.flatMap((space) => {
    const group = view.pirates
      .flatMap((_, seat) => crewOn(space, seat))
      .sort((left, right) => order(left) - order(right));
    const { x, y } = footOf(layout, space);
    const [radius, pitch] = group.length < 3 ? [26, 60] : [22, 84 / (group.length - 1)];
    return group.map((pirate, index) => ({
      ...pirate,
      radius: Math.round(radius * layout.scale),
      x: x + (index - (group.length - 1) / 2) * pitch * layout.scale,
      // Three pirates stand closer together, so that they do not touch those on the next space.
      y: y + (group.length < 3 ? 0 : index % 2 === 1 ? 14 : -6) * layout.scale,
    }));
  });
  const waiting = [ENTRANCE, BOAT].flatMap((space) =>
    view.pirates.flatMap((_, seat) => {
      const crewBox = layout.crewBox(space, seat);
      const crew = crewOn(space, seat);
      return crewBox
        ? arrangeCrew(crewBox, crew.length).map((spot, index) => ({ seat, space, ...crew[index], ...spot }))
        : [];
    }),
  );
  return [...inTunnel, ...waiting];
}

/** A crew in a box, arranged like the dots on a die so that it is easy to count. */
function arrangeCrew(box: Box, count: number): (Point & { radius: number })[] {
  const columns = box.width > box.height ? Math.ceil(count / (count > 2 ? 2 : 1)) : Math.min(count, 2);
  const rows = Math.ceil(count / columns);
  const pitch = { x: Math.min(46, (box.width - 6) / columns), y: Math.min(46, box.height / rows) };
  const radius = Math.floor(Math.min(pitch.x, pitch.y) * 0.45);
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
