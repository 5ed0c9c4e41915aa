import type { SKRSContext2D } from '@napi-rs/canvas';
import { at } from '../../../src/lists.js';
import type { Point } from '../../arrows.js';
import { seatColour } from '../../seat-marks.js';
import { drawSprite, fill, stroke } from '../../shapes.js';
import { BRIGHT, INK } from '../colours.js';
import { dashed, disc, lineThrough, ORIGIN } from '../geometry.js';
import type { Pen, PlannedPath, Track } from './overlay.js';
import { continuousLine, copiesOf, isClose, isInside, type Viewport } from './viewport.js';

export function drawLine(context: SKRSContext2D, points: readonly Point[], pen: Pen, width: number): void {
  const line = lineThrough(points);
  const dashes = pen.dashes.map((length) => length * width);
  dashed(context, dashes, () => {
    if (pen.edge) stroke(context, line, pen.edge, width + 2);
    stroke(context, line, pen.colour, width);
  });
}

export function drawDot(context: SKRSContext2D, centre: Point, radius: number, rim: string): void {
  drawSprite(context, `dot ${radius} ${rim}`, centre, radius + 1, (own) => {
    fill(own, disc(ORIGIN, radius), rim);
    fill(own, disc(ORIGIN, radius * 0.62), BRIGHT);
  });
}

/** Returns the visible points, so that labels can avoid them. */
export function drawPlannedPath(context: SKRSContext2D, viewport: Viewport, path: PlannedPath): Point[] {
  const { places, pen, showsDots } = path;
  const copies = copiesOf(viewport, places);
  const seen = copies.flat().filter((point) => isInside(viewport.box, point));
  for (const points of copies) drawLine(context, points, pen, isClose(viewport) ? 5 : 3.6);
  if (showsDots && isClose(viewport)) for (const point of seen) drawDot(context, point, 6.5, pen.colour);
  return seen;
}

/** Returns the visible points, so that labels can avoid them. */
export function drawTrack(context: SKRSContext2D, viewport: Viewport, track: Track): Point[] {
  const colour = seatColour(track.seat);
  const width = isClose(viewport) ? 8 : 5;
  const copies = copiesOf(viewport, continuousLine(viewport.chart, track.dots));
  for (const points of copies) {
    drawLine(context, points, { colour: track.proposed ? BRIGHT : colour, edge: INK, dashes: [] }, width);
    if (track.proposed) drawLine(context, points, { colour, dashes: [0.6, 1.9] }, width);
    for (const point of isClose(viewport) ? points : points.slice(0, 1)) drawDot(context, point, width, INK);
    if (!track.proposed) continue;
    const target = disc(at(points, points.length - 1), width * 2.8);
    stroke(context, target, INK, width);
    stroke(context, target, colour, width - 3);
  }
  return copies.flat().filter((point) => isInside(viewport.box, point));
}
