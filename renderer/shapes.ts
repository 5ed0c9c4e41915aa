import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { seededChance } from '../src/games/chance.js';
import { at, range } from '../src/lists.js';
import type { Point } from './arrows.js';
import { layerCache, type Paint } from './layers.js';

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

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

export function boxAround({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Paints with the origin moved, and leaves the context as it was. */
export function translated(context: SKRSContext2D, { x, y }: Point, paint: () => void): void {
  context.save();
  context.translate(x, y);
  paint();
  context.restore();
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
