import type { SKRSContext2D } from '@napi-rs/canvas';
import { at } from '../src/lists.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface ArrowStyle {
  readonly colour: string;
  readonly width: number;
  readonly edge?: string;
  readonly dashed?: boolean;
}

export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);

/** A line of points with `length` pixels taken off its end; at least its first point stays. */
export function shortened(points: readonly Point[], length: number): Point[] {
  let left = length;
  for (let index = points.length - 1; index > 0; index--) {
    const [from, to] = [at(points, index - 1), at(points, index)];
    const step = distance(from, to);
    if (step > left) {
      const share = left / step;
      const end = { x: to.x + (from.x - to.x) * share, y: to.y + (from.y - to.y) * share };
      return [...points.slice(0, index), end];
    }
    left -= step;
  }
  return points.slice(0, 1);
}

function tracePoints(context: SKRSContext2D, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

/** An outlined arrow along the points, with its tip on the last. */
export function drawArrow(context: SKRSContext2D, points: readonly Point[], style: ArrowStyle): void {
  const { colour, width, edge = '#17110c', dashed } = style;
  const shaft = shortened(points, width * 3.1);
  const [neck, tip] = [shaft.at(-1), points.at(-1)];
  if (!neck || !tip) return;
  const [dx, dy] = [(tip.x - neck.x) * 0.6, (tip.y - neck.y) * 0.6];
  const head = [tip, { x: neck.x + dy, y: neck.y - dx }, { x: neck.x - dy, y: neck.y + dx }];
  context.save();
  context.lineCap = 'round';
  context.lineJoin = 'round';
  const passes = [
    { paint: edge, margin: Math.max(3, width * 0.6) },
    { paint: colour, margin: 0.1 },
  ];
  for (const { paint, margin } of passes) {
    context.strokeStyle = paint;
    context.fillStyle = paint;
    context.setLineDash(dashed ? [width * 0.7, width * 1.7] : []);
    context.lineWidth = width + margin;
    tracePoints(context, shaft);
    context.stroke();
    context.setLineDash([]);
    context.lineWidth = margin;
    tracePoints(context, head);
    context.closePath();
    context.stroke();
    context.fill();
  }
  context.restore();
}
