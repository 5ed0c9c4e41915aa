import type { SKRSContext2D } from '@napi-rs/canvas';
import { Path2D } from '@napi-rs/canvas';
import type { Point } from '../arrows.js';
import type { Box } from '../shapes.js';

export const ORIGIN = { x: 0, y: 0 };

export function disc({ x, y }: Point, radius: number): Path2D {
  const shape = new Path2D();
  shape.arc(x, y, radius, 0, 2 * Math.PI);
  return shape;
}

export function outline({ x, y, width, height }: Box): Path2D {
  const shape = new Path2D();
  shape.rect(x, y, width, height);
  return shape;
}

export function lineThrough(points: readonly Point[], shape = new Path2D()): Path2D {
  for (const [index, { x, y }] of points.entries()) {
    if (index === 0) shape.moveTo(x, y);
    else shape.lineTo(x, y);
  }
  return shape;
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** The point at a distance in a direction. `turns` is a fraction of a circle, clockwise from north. */
export function bearing(from: Point, turns: number, reach: number): Point {
  const angle = turns * 2 * Math.PI;
  return { x: from.x + Math.sin(angle) * reach, y: from.y - Math.cos(angle) * reach };
}

export function arrowhead(centre: Point, turns: number, size: number): Path2D {
  const tip = bearing(centre, turns, size);
  const notch = bearing(centre, turns, -size / 4);
  return lineThrough([
    tip,
    bearing(centre, turns + 0.37, size),
    notch,
    bearing(centre, turns - 0.37, size),
    tip,
  ]);
}

export function dashed(context: SKRSContext2D, dashes: readonly number[], paint: () => void): void {
  context.setLineDash([...dashes]);
  paint();
  context.setLineDash([]);
}
