import { BOAT, ENTRANCE, TUNNEL_LENGTH } from '../../src/games/cartagena/pieces.js';
import { at, range } from '../../src/lists.js';
import type { Point } from '../arrows.js';
import type { Box } from '../shapes.js';
import { WIDTH } from './style.js';

/** Where a picture puts the spaces. */
export interface Layout {
  /** The tunnel's spaces that are shown, in order. */
  readonly spaces: readonly number[];
  /** The size of a space, where 1 is its size on the board. */
  readonly scale: number;
  centre(space: number): Point;
  /** Where a seat's pirates wait in the cell or the boat; null if the picture leaves them out. */
  crewBox(space: number, seat: number): Box | null;
}

export const PITCH = { x: 134, y: 140 };
export const BACKGROUND_HEIGHT = 1000;
export const CELL: Box = { x: 24, y: 24, width: 396, height: 166 };
export const BOAT_DECK: Box = { x: 98, y: 800, width: 316, height: 116 };
export const CREW_BOXES = 5;

const COLUMNS = 7;
/** The cell and the boat are each three spaces wide. */
const CELL_SLOTS = 3;

export const isInTunnel = (space: number) => space > ENTRANCE && space < BOAT;

/** The row and column of a slot. Rows run left to right and right to left in turn. */
export function winding(slot: number, columns: number): { row: number; column: number } {
  const row = Math.floor(slot / columns);
  return { row, column: row % 2 === 0 ? slot % columns : columns - 1 - (slot % columns) };
}

function boardCentre(space: number): Point {
  const slot = space + CELL_SLOTS - 1;
  const { row, column } = winding(slot, COLUMNS);
  const sway = 9 * Math.sin(column * 1.05 + row * 0.3 + 0.6);
  // The two spaces of a bend move closer together, to make the bend round.
  const lean = slot % COLUMNS === 0 ? -9 : slot % COLUMNS === COLUMNS - 1 ? 9 : 0;
  return { x: WIDTH / 2 + (column - 3) * PITCH.x, y: Math.round(138 + row * PITCH.y + sway + lean) };
}

/** Which of the five crew boxes each seat takes, by the number of seats. */
const SPREAD = [[], [2], [1, 3], [0, 2, 4], [0, 1, 3, 4], [0, 1, 2, 3, 4]];

function crewBoxIn(area: Box, index: number): Box {
  const width = area.width / CREW_BOXES;
  return { ...area, x: area.x + index * width, width };
}

export function boardLayout(seats: number): Layout {
  const standing = { ...CELL, y: CELL.y + 24, height: CELL.height - 36 };
  return {
    spaces: range(TUNNEL_LENGTH).map((index) => index + 1),
    scale: 1,
    centre: boardCentre,
    crewBox: (space, seat) => crewBoxIn(space === BOAT ? BOAT_DECK : standing, at(at(SPREAD, seats), seat)),
  };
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
    return blend(
      [-1, 0, 1, 2].map((offset) => point(index + offset)),
      weights,
    );
  });
}
