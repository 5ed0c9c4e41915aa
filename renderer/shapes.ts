import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { seededChance } from '../src/games/chance.js';
import { at, range } from '../src/lists.js';
import { type Box, bearing, type Point } from './geometry.js';
import { layerCache, type Paint } from './layers.js';

/** Returns a number between two bounds. It is seeded, so that the background is the same in every picture. */
export type Random = (low: number, high: number) => number;

export function seededRandom(seed: number): Random {
  const chance = seededChance(seed);
  return (low, high) => low + ((high - low) * chance.below(10_000)) / 10_000;
}

export const hsl = (hue: number, saturation: number, lightness: number) =>
  `hsl(${Math.round(hue)}, ${Math.round(saturation)}%, ${Math.round(lightness)}%)`;

type Fill = SKRSContext2D['fillStyle'];

/** Colours evenly spread from one height to another. */
export function verticalGradient(
  context: SKRSContext2D,
  top: number,
  bottom: number,
  colours: readonly string[],
): Fill {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function disc({ x, y }: Point, radius: number): Path2D {
  const shape = new Path2D();
  shape.arc(x, y, radius, 0, 2 * Math.PI);
  return shape;
}

export function outline({ x, y, width, height }: Box, radius = 0): Path2D {
  const shape = new Path2D();
  if (radius > 0) shape.roundRect(x, y, width, height, radius);
  else shape.rect(x, y, width, height);
  return shape;
}

export function lineThrough(points: readonly Point[], shape = new Path2D()): Path2D {
  for (const [index, { x, y }] of points.entries()) {
    if (index === 0) shape.moveTo(x, y);
    else shape.lineTo(x, y);
  }
  return shape;
}

export function arrowhead(centre: Point, turns: number, size: number): Path2D {
  const [tip, notch] = [bearing(centre, turns, size), bearing(centre, turns, -size / 4)];
  const barb = (side: number) => bearing(centre, turns + side * 0.37, size);
  return lineThrough([tip, barb(1), notch, barb(-1), tip]);
}

export function fill(context: SKRSContext2D, shape: Path2D, paint: Fill): void {
  context.fillStyle = paint;
  context.fill(shape);
}

export function stroke(context: SKRSContext2D, shape: Path2D, paint: Fill, width: number): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.lineJoin = 'round';
  context.lineCap = 'round';
  context.stroke(shape);
}

export function roundedBox(
  context: SKRSContext2D,
  box: Box,
  radius: number,
  paint: Fill,
  edge?: string,
): void {
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, radius);
  context.fillStyle = paint;
  context.fill();
  if (!edge) return;
  context.strokeStyle = edge;
  context.lineWidth = 2;
  context.stroke();
}

/** Paints with the origin moved, and leaves the context as it was. */
export function translated(context: SKRSContext2D, { x, y }: Point, paint: () => void): void {
  context.save();
  context.translate(x, y);
  paint();
  context.restore();
}

/** Paints at another scale, so that details keep their proportions, and leaves the context as it was. */
export function scaled(context: SKRSContext2D, scale: number, paint: () => void): void {
  context.save();
  context.scale(scale, scale);
  paint();
  context.restore();
}

export function dashed(context: SKRSContext2D, dashes: readonly number[], paint: () => void): void {
  context.setLineDash([...dashes]);
  paint();
  context.setLineDash([]);
}

export function clipped(context: SKRSContext2D, shape: Path2D, paint: () => void): void {
  context.save();
  context.clip(shape);
  paint();
  context.restore();
}

/** A round light of an `r, g, b` colour that fades to nothing. */
export function glow(context: SKRSContext2D, { x, y }: Point, radius: number, rgb: string, strength: number) {
  const light = context.createRadialGradient(x, y, 0, x, y, radius);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    light.addColorStop(share, `rgba(${rgb}, ${(strength * (1 - share) ** 2).toFixed(3)})`);
  }
  context.fillStyle = light;
  context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

/** A rectangle around the origin, with uneven, cut corners. */
export function roughBlock(width: number, height: number, random: Random): Path2D {
  const chip = () => Math.min(width, height) * random(0.08, 0.24);
  const wobble = () => Math.min(width, height) * random(0, 0.04);
  const shape = new Path2D();
  for (const corner of range(4)) {
    const [across, down] = [at([-1, 1, 1, -1], corner), at([-1, -1, 1, 1], corner)];
    const onSide = [across * (width / 2 - wobble()), down * (height / 2 - chip())] as const;
    const onEnd = [across * (width / 2 - chip()), down * (height / 2 - wobble())] as const;
    for (const [x, y] of corner % 2 === 0 ? [onSide, onEnd] : [onEnd, onSide]) shape.lineTo(x, y);
  }
  shape.closePath();
  return shape;
}

const sprites = layerCache(512);

/** Draws a small picture, painted once around its own origin, on whole pixels so that it stays sharp. */
export function drawSprite(
  context: SKRSContext2D,
  key: string,
  { x, y }: Point,
  reach: number,
  paint: Paint,
): void {
  const half = Math.ceil(reach);
  const sprite = sprites(`${key} ${half}`, half * 2, half * 2, (own) => {
    own.translate(half, half);
    paint(own);
  });
  context.drawImage(sprite, Math.round(x) - half, Math.round(y) - half);
}
