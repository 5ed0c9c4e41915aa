import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { at } from '../src/lists.js';
import type { Point } from './geometry.js';
import { SEAT_STYLES } from './seats.js';
import { fill, stroke, translated } from './shapes.js';
import { INK } from './style.js';

/** Centred on the origin, with a radius of about 100, adjusted so that all look the same size. */
const SHAPES = {
  circle: new Path2D('M-92 0a92 92 0 1 0 184 0a92 92 0 1 0-184 0z'),
  square: new Path2D('M-64-82h128q18 0 18 18v128q0 18-18 18h-128q-18 0-18-18v-128q0-18 18-18z'),
  star: new Path2D('M0-104L37-43L106-27L60 27L66 98L0 71L-66 98L-60 27L-106-27L-37-43z'),
  clover: new Path2D('M-44-44a46 46 0 1 1 88 0a46 46 0 1 1 0 88a46 46 0 1 1-88 0a46 46 0 1 1 0-88z'),
  heart: new Path2D('M0-54C22-108 100-94 100-28C100 22 44 62 0 98C-44 62-100 22-100-28C-100-94-22-108 0-54z'),
  diamond: new Path2D('M0-106L98 0L0 106L-98 0z'),
};

export function seatShape(seat: number): Path2D {
  return SHAPES[at(SEAT_STYLES, seat).mark];
}

export function seatColour(seat: number): string {
  return at(SEAT_STYLES, seat).colour;
}

/**
 * A seat's shape in its colour. A light and a dark outline, out to 1.3 radii, make it visible on any
 * background.
 */
export function drawSeatMark(context: SKRSContext2D, seat: number, centre: Point, radius: number): void {
  const shape = seatShape(seat);
  translated(context, centre, () => {
    context.scale(radius / 100, radius / 100);
    stroke(context, shape, INK, 48);
    stroke(context, shape, '#fffaf0', 26);
    fill(context, shape, seatColour(seat));
  });
}
