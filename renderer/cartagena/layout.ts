import { BOAT, ENTRANCE, TUNNEL_LENGTH } from '../../src/games/cartagena/pieces.js';
import { at, range } from '../../src/lists.js';
import type { Box, Point } from '../geometry.js';
import { WIDTH } from '../style.js';

/** Where a picture puts the spaces. */
export interface Layout {
  /** The tunnel's spaces that are shown, in order. */
  readonly spaces: readonly number[];
  /** The size of a space, where 1 has the spacing of `PITCH`. */
  readonly scale: number;
  centre(space: number): Point;
  /** Where a seat's pirates wait in the cell or the boat; null if the picture leaves them out. */
  crewBox(space: number, seat: number): Box | null;
}

/** The distance between the centres of two spaces, at a scale of 1. */
export const PITCH = { x: 134, y: 140 };
export const BOARD_SCALE = 0.72;
export const BOARD_HEIGHT = 556;
export const CELL: Box = { x: 16, y: 15, width: 380, height: 96 };
export const BOAT_DECK: Box = { x: 436, y: 440, width: 380, height: 84 };

const COLUMNS = 9;
const CELL_SLOTS = 4;

export const isInTunnel = (space: number) => space > ENTRANCE && space < BOAT;

/** The row and column of a slot. Rows run left to right and right to left in turn. */
export function winding(slot: number, columns: number): { row: number; column: number } {
  const row = Math.floor(slot / columns);
  return { row, column: row % 2 === 0 ? slot % columns : columns - 1 - (slot % columns) };
}

function boardCentre(space: number): Point {
  const slot = space + CELL_SLOTS - 1;
  const { row, column } = winding(slot, COLUMNS);
  const sway = 5 * Math.sin(column * 0.9 + row * 0.3 + 0.6);
  return {
    x: Math.round(WIDTH / 2 + (column - (COLUMNS - 1) / 2) * PITCH.x * BOARD_SCALE),
    y: Math.round(64 + row * (PITCH.y * BOARD_SCALE + 3) + sway),
  };
}

export function boardLayout(seats: number): Layout {
  const standing = { x: CELL.x + 22, y: CELL.y + 6, width: CELL.width - 26, height: CELL.height - 10 };
  return {
    spaces: range(TUNNEL_LENGTH).map((index) => index + 1),
    scale: BOARD_SCALE,
    centre: boardCentre,
    crewBox(space, seat) {
      const area = space === BOAT ? BOAT_DECK : standing;
      return { ...area, x: area.x + (seat * area.width) / seats, width: area.width / seats };
    },
  };
}

export function unscaled({ x, y, width, height }: Box, scale: number): Box {
  return { x: x / scale, y: y / scale, width: width / scale, height: height / scale };
}

/** The weighted mean of some points. */
export function blend(points: readonly Point[], weights: readonly number[]): Point {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const along = (axis: 'x' | 'y') =>
    points.reduce((sum, point, index) => sum + point[axis] * at(weights, index), 0);
  return { x: along('x') / total, y: along('y') / total };
}

const STEPS_PER_SPACE = 12;

/** A Catmull-Rom curve through the points. */
export function smoothed(points: readonly Point[]): Point[] {
  const point = (index: number) => at(points, Math.max(0, Math.min(points.length - 1, index)));
  return range((points.length - 1) * STEPS_PER_SPACE + 1).map((step) => {
    const index = Math.floor(step / STEPS_PER_SPACE);
    const t = step / STEPS_PER_SPACE - index;
    const weights = [
      -t * (1 - t) ** 2,
      2 - 5 * t ** 2 + 3 * t ** 3,
      t + 4 * t ** 2 - 3 * t ** 3,
      -(t ** 2) * (1 - t),
    ];
    const nearest = [-1, 0, 1, 2].map((offset) => point(index + offset));
    return blend(nearest, weights);
  });
}
