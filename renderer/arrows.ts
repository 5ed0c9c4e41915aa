import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Point, shortened } from './geometry.js';
import { INK } from './style.js';

export interface ArrowStyle {
  readonly colour: string;
  readonly width: number;
  readonly edge?: string;
  readonly dashed?: boolean;
}

function tracePoints(context: SKRSContext2D, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

/** An outlined arrow along the points, with its tip on the last. */
export function drawArrow(context: SKRSContext2D, points: readonly Point[], style: ArrowStyle): void {
  const { colour, width, edge = INK, dashed } = style;
  const shaft = shortened(points, width * 3.1);
  const [neck, tip] = [shaft.at(-1), points.at(-1)];
  if (!neck || !tip) return;
  const [dx, dy] = [(tip.x - neck.x) * 0.6, (tip.y - neck.y) * 0.6];
  const head = [tip, { x: neck.x + dy, y: neck.y - dx }, { x: neck.x - dy, y: neck.y + dx }];
  context.save();
  context.lineCap = 'round';
  context.lineJoin = 'round';
  const paint = (shade: string, margin: number) => {
    context.strokeStyle = shade;
    context.fillStyle = shade;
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
  };
  paint(edge, Math.max(3, width * 0.6));
  paint(colour, 0.1);
  context.restore();
}
