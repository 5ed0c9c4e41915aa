// Points and boxes. Nothing here draws.
import { at } from '../src/lists.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const ORIGIN = { x: 0, y: 0 };

/** `Math.hypot` is slower, and the first board after a start needs very many distances. */
export const distance = (from: Point, to: Point) => Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);

/** The point at a share of the way from one point to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The point at a distance in a direction. `turns` is a fraction of a circle, clockwise from north. */
export function bearing(from: Point, turns: number, reach: number): Point {
  const angle = turns * 2 * Math.PI;
  return { x: from.x + Math.sin(angle) * reach, y: from.y - Math.cos(angle) * reach };
}

/** A line of points with `length` pixels taken off its end; at least its first point stays. */
export function shortened(points: readonly Point[], length: number): Point[] {
  let left = length;
  for (let index = points.length - 1; index > 0; index--) {
    const [from, to] = [at(points, index - 1), at(points, index)];
    const step = distance(from, to);
    if (step > left) return [...points.slice(0, index), between(to, from, left / step)];
    left -= step;
  }
  return points.slice(0, 1);
}

export function boxAround({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function isInside(box: Box, { x, y }: Point): boolean {
  return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
}

export function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

/** The point of a box that is nearest to another point. */
export function nearestIn({ x, y, width, height }: Box, to: Point): Point {
  return { x: Math.min(Math.max(to.x, x), x + width), y: Math.min(Math.max(to.y, y), y + height) };
}

export function movedInside(bounds: Box, { x, y, width, height }: Box): Box {
  return {
    x: Math.round(Math.min(Math.max(x, bounds.x), bounds.x + bounds.width - width)),
    y: Math.round(Math.min(Math.max(y, bounds.y), bounds.y + bounds.height - height)),
    width,
    height,
  };
}
