import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { at } from '../../src/lists.js';
import { boxAround, ORIGIN, type Point } from '../geometry.js';
import { drawIcon } from '../icons.js';
import { drawSeatMark, seatColour } from '../seat-marks.js';
import { disc, drawSprite, fill, roundedBox, stroke } from '../shapes.js';
import { BRIGHT, GOLD, INK, RED } from './colours.js';

const HULL = new Path2D('M-25 5H-14L-12 11H13L16 7H26Q22 20 13 23H-15Q-23 18-25 5Z');
const SAIL = new Path2D('M-16-19Q0-22 16-19Q23-5 17 9Q0 5-17 9Q-12-5-16-19Z');
const MAST = new Path2D('M0 11V-26');
const PENNANT = new Path2D('M0-28L13-25L0-21Z');

export function drawShip(context: SKRSContext2D, seat: number, centre: Point): void {
  drawSprite(context, `ship ${seat}`, centre, 33, (own) => {
    for (const part of [HULL, SAIL, PENNANT]) stroke(own, part, BRIGHT, 7);
    stroke(own, MAST, INK, 3);
    for (const part of [HULL, PENNANT, SAIL]) {
      fill(own, part, part === HULL ? '#6a3d1a' : seatColour(seat));
      stroke(own, part, INK, 2);
    }
    stroke(own, new Path2D('M-19 15H19'), GOLD, 2);
    drawSeatMark(own, seat, { x: 1.5, y: -6.5 }, 10.5);
  });
}

export function drawMark(context: SKRSContext2D, seat: number, centre: Point, radius: number): void {
  drawSprite(context, `mark ${seat} ${radius}`, centre, radius * 1.4, (own) =>
    drawSeatMark(own, seat, ORIGIN, radius),
  );
}

/** The dots of each face, as indexes into a 3 by 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function drawDie(context: SKRSContext2D, face: number, centre: Point): void {
  drawSprite(context, `die ${face}`, centre, 30, (own) => {
    roundedBox(own, boxAround({ x: 2, y: 2 }, 52, 52), 11, INK);
    roundedBox(own, boxAround(ORIGIN, 52, 52), 11, BRIGHT, INK);
    for (const pip of at(PIPS, face - 1)) {
      fill(own, disc({ x: ((pip % 3) - 1) * 14, y: (Math.floor(pip / 3) - 1) * 14 }, 5.5), INK);
    }
  });
}

const ANCHOR = new Path2D('M0-4V7M-3.5-2H3.5M-6 2.5Q-4.5 7 0 7Q4.5 7 6 2.5M0-4a1.7 1.7 0 1 1 0.1 0');
/** A ring wider than this shows an anchor. */
const ANCHOR_RADIUS = 10;

/** A port's dot. It is gold if the ship has business there. */
export function drawPort(context: SKRSContext2D, centre: Point, radius: number, isMarked: boolean): void {
  drawSprite(context, `port ${radius} ${isMarked}`, centre, radius + 1, (own) => {
    fill(own, disc(ORIGIN, radius), isMarked ? INK : RED);
    fill(own, disc(ORIGIN, radius - (isMarked ? 2.5 : 1.8)), isMarked ? GOLD : BRIGHT);
    if (radius > ANCHOR_RADIUS) stroke(own, ANCHOR, INK, 1.8);
  });
}

export function drawCoin(context: SKRSContext2D, centre: Point): void {
  drawSprite(context, 'coin', centre, 12, (own) => {
    fill(own, disc(ORIGIN, 10), GOLD);
    stroke(own, disc(ORIGIN, 6), '#9c7017', 1.4);
    stroke(own, disc(ORIGIN, 10), INK, 1.6);
  });
}

export function drawCrown(context: SKRSContext2D, centre: Point, size: number): void {
  const outline = { colour: INK, width: size / 22 };
  drawIcon(context, 'game-icons:crown', centre, { size, colour: GOLD, outline });
}

const SIGNS = {
  crate: [
    ['M0-11L11-6L0-1L-11-6Z', '#f0cf8a'],
    ['M-11-6L0-1V12L-11 7Z', '#cf9645'],
    ['M11-6L0-1V12L11 7Z', '#9a6424'],
  ],
  flag: [
    ['M-8-11V12', INK],
    ['M-8-11L11-4L-8 3Z', RED],
  ],
  bulb: [
    ['M-4 5C-4 1-8.5 0-8.5-4.5A8.5 8 0 0 1 8.5-4.5C8.5 0 4 1 4 5Z', '#ffe14d'],
    ['M-4 5H4V10L2 12H-2L-4 10Z', '#b9b2a0'],
  ],
} as const;
export type Sign = keyof typeof SIGNS;

/** A crate marks goods to load, a flag a delivery or the finish, and a bulb a hint. */
export function drawSign(context: SKRSContext2D, sign: Sign, centre: Point): void {
  drawSprite(context, `sign ${sign}`, centre, 17, (own) => {
    own.scale(1.2, 1.2);
    for (const [path, colour] of SIGNS[sign]) {
      fill(own, new Path2D(path), colour);
      stroke(own, new Path2D(path), INK, 1.8);
    }
  });
}
