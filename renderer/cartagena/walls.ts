import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { at, range } from '../../src/lists.js';
import { type Box, between, distance, type Point } from '../geometry.js';
import {
  clipped,
  fill,
  glow,
  hsl,
  type Random,
  roughBlock,
  stroke,
  translated,
  verticalGradient,
} from '../shapes.js';
import { INK } from '../style.js';
import { smoothed } from './layout.js';

const FLOOR_WIDTH = 116;

interface Stone {
  readonly width: number;
  readonly height: number;
  readonly angle?: number;
  readonly tone: readonly [hue: number, saturation: number, lightness: number];
}

/** A stone lit from above: a shadow, a bright upper edge and a face. */
export function drawStone(context: SKRSContext2D, centre: Point, stone: Stone, random: Random): void {
  const [hue, saturation, lightness] = stone.tone;
  const shape = roughBlock(stone.width, stone.height, random);
  const light = lightness * random(0.8, 1.2);
  const tint = hue + random(-10, 10);
  const drawLayer = (drop: number, brightness: number) =>
    translated(context, { x: centre.x, y: centre.y + drop }, () => {
      context.rotate(stone.angle ?? 0);
      fill(context, shape, hsl(tint, saturation, light * brightness));
    });
  drawLayer(3.5, 0.35);
  drawLayer(-1.5, 1.4);
  drawLayer(0.5, 1);
}

/** Rows of stones of about one size, filling a box. */
export function drawMasonry(context: SKRSContext2D, box: Box, stone: Stone, random: Random): void {
  const [hue, saturation, lightness] = stone.tone;
  context.fillStyle = hsl(hue, saturation, lightness * 0.45);
  context.fillRect(box.x, box.y, box.width, box.height);
  for (let y = box.y + stone.height / 2; y < box.y + box.height + stone.height / 2; y += stone.height) {
    for (let x = box.x - random(0, stone.width); x < box.x + box.width; ) {
      const width = stone.width * random(0.6, 1.4);
      const inMortar = { ...stone, width: width - 3, height: stone.height - 4 };
      drawStone(context, { x: x + width / 2, y }, inMortar, random);
      x += width;
    }
  }
}

export function drawRock(context: SKRSContext2D, box: Box, random: Random): void {
  drawMasonry(context, box, { width: 62, height: 32, tone: [222, 16, 17] }, random);
}

/** The tunnel's floor and walls through these points, with small arrows that show the direction. */
export function drawTunnel(
  context: SKRSContext2D,
  stops: readonly Point[],
  scale: number,
  random: Random,
): void {
  const path = smoothed(stops);
  const line = new Path2D(`M${path.map(({ x, y }) => `${x} ${y}`).join('L')}`);
  const width = FLOOR_WIDTH * scale;
  stroke(context, line, '#0b0a0e', width + 40 * scale);
  // Narrower and lighter strokes leave the foot of each wall in shadow.
  for (const step of range(6))
    stroke(context, line, hsl(22 + step, 38, 12 + step * 4.6), width - step * 7 * scale);
  for (const point of path) {
    for (const _ of range(3)) {
      const spot = { x: point.x + random(-0.3, 0.3) * width, y: point.y + random(-0.4, 0.4) * width };
      const pebble = roughBlock(random(6, 20) * scale, random(5, 12) * scale, random);
      translated(context, spot, () => fill(context, pebble, random(0, 1) < 0.5 ? '#2a170926' : '#ffe0b01c'));
    }
  }
  drawWalls(context, path, scale, random);
  for (const index of range(stops.length - 1))
    drawChevron(context, at(stops, index), at(stops, index + 1), scale);
}

function drawWalls(context: SKRSContext2D, path: readonly Point[], scale: number, random: Random): void {
  const offset = (FLOOR_WIDTH / 2 + 11) * scale;
  const fine = path.slice(1).flatMap((to, index) => {
    const from = at(path, index);
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    return [0, 0.25, 0.5, 0.75].map((share) => ({ ...between(from, to, share), angle }));
  });
  const laid: Point[] = [];
  for (const side of [-offset, offset]) {
    for (const { x, y, angle } of fine) {
      const spot = { x: x - Math.sin(angle) * side, y: y + Math.cos(angle) * side };
      if (laid.some((other) => distance(other, spot) < 33 * scale)) continue;
      if (path.some((point) => distance(point, spot) < offset - 5 * scale)) continue;
      laid.push(spot);
      const size = { width: random(31, 37) * scale, height: random(19, 24) * scale };
      drawStone(context, spot, { ...size, angle: angle + random(-0.1, 0.1), tone: [218, 14, 27] }, random);
    }
  }
}

function drawChevron(context: SKRSContext2D, from: Point, to: Point, scale: number): void {
  translated(context, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, () => {
    context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    context.scale(scale, scale);
    const chevron = new Path2D('M-4-10L4 0L-4 10');
    stroke(context, chevron, '#3a2210', 8);
    stroke(context, chevron, '#ffe2a6', 4);
  });
}

export function drawTorch(context: SKRSContext2D, flame: Point): void {
  context.save();
  context.globalCompositeOperation = 'color-dodge';
  glow(context, flame, 230, '200, 150, 70', 0.8);
  context.globalCompositeOperation = 'lighter';
  glow(context, flame, 90, '255, 160, 50', 0.5);
  context.restore();
  translated(context, flame, () => {
    const handle = new Path2D('M-9 8H9L6 16H4L2 38H-2L-4 16H-6z');
    stroke(context, handle, INK, 4);
    fill(context, handle, '#6b4423');
    const fire = new Path2D(
      'M0 9C-16 7-15-8-8-17C-7-12-5-11-4-10C-6-20-1-28 5-33C4-22 14-17 13-4C12 4 7 9 0 9z',
    );
    fill(context, fire, verticalGradient(context, -33, 9, ['#f2561b', '#ffa928']));
    clipped(context, fire, () => fill(context, new Path2D('M0 9C-9 6-6-4 1-14C3-6 10 4 0 9z'), '#fff4c2'));
  });
}
