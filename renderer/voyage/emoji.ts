import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { EmojiDrawing } from '../painter.js';
import { seatColour, seatShape } from '../seat-marks.js';
import { SEAT_STYLES } from '../seats.js';
import { fill, stroke } from '../shapes.js';
import { BRIGHT, INK } from './colours.js';

const HULL = new Path2D('M-58 26H-36L-32 35H34L39 28H58Q52 54 32 58H-34Q-54 50-58 26Z');
const MAST = new Path2D('M0 36V-10');

/** A mark on the sail would be too small to tell, so the sail has the mark's shape. */
function drawShip(context: SKRSContext2D, seat: number): void {
  const sail = new Path2D();
  sail.addPath(seatShape(seat), { a: 0.43, b: 0, c: 0, d: 0.41, e: 0, f: -15 });
  for (const part of [HULL, MAST, sail]) stroke(context, part, BRIGHT, part === MAST ? 20 : 12);
  stroke(context, MAST, INK, 9);
  fill(context, HULL, '#a8672f');
  fill(context, sail, seatColour(seat));
  for (const part of [HULL, sail]) stroke(context, part, INK, 4);
}

export const SHIP_EMOJI: readonly EmojiDrawing[] = SEAT_STYLES.map(({ emoji, mark }, seat) => ({
  symbol: emoji,
  name: `ship_${mark}`,
  draw: (context) => drawShip(context, seat),
}));
