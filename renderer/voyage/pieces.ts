import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { at } from '../../src/lists.js';
import type { Point } from '../arrows.js';
import { around, fill, plate, stamp, stroke } from '../brushes.js';
import { drawSeatMark, seatColour } from '../marks.js';
import { BRIGHT, disc, GILT, INK } from './inks.js';

/** A ship fits a square of twice this. */
export const SHIP_REACH = 27;

const HULL = new Path2D('M-25 5H-14L-12 11H13L16 7H26Q22 20 13 23H-15Q-23 18-25 5Z');
const SAIL = new Path2D('M-16-19Q0-22 16-19Q23-5 17 9Q0 5-17 9Q-12-5-16-19Z');
const MAST = new Path2D('M0 11V-26');
const PENNANT = new Path2D('M0-28L13-25L0-21Z');

export function drawShip(context: SKRSContext2D, seat: number, centre: Point): void {
  stamp(context, `ship ${seat}`, centre, SHIP_REACH + 6, (own) => {
    for (const part of [HULL, SAIL, PENNANT]) stroke(own, part, BRIGHT, 7);
    stroke(own, MAST, INK, 3);
    for (const [part, colour] of [
      [HULL, '#6a3d1a'],
      [PENNANT, seatColour(seat)],
      [SAIL, seatColour(seat)],
    ] as const) {
      fill(own, part, colour);
      stroke(own, part, INK, 2);
    }
    stroke(own, new Path2D('M-19 15H19'), GILT, 2);
    drawSeatMark(own, seat, 1.5, -6.5, 9);
  });
}

export function drawMark(context: SKRSContext2D, seat: number, centre: Point, radius: number): void {
  stamp(context, `mark ${seat} ${radius}`, centre, radius * 1.4, (own) =>
    drawSeatMark(own, seat, 0, 0, radius),
  );
}

/** By face, its pips on a keypad of nine. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function drawDie(context: SKRSContext2D, face: number, centre: Point): void {
  stamp(context, `die ${face}`, centre, 30, (own) => {
    plate(own, around({ x: 2, y: 2 }, 52, 52), 11, INK);
    plate(own, around({ x: 0, y: 0 }, 52, 52), 11, BRIGHT, INK);
    for (const pip of at(PIPS, face - 1)) {
      fill(own, disc({ x: ((pip % 3) - 1) * 14, y: (Math.floor(pip / 3) - 1) * 14 }, 5.5), INK);
    }
  });
}
