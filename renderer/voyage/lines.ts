import type { SKRSContext2D } from '@napi-rs/canvas';
import { at } from '../../src/lists.js';
import type { Point } from '../arrows.js';
import { fill, stamp, stroke } from '../brushes.js';
import { seatColour } from '../marks.js';
import { BRIGHT, dashed, disc, INK, lineThrough, ORIGIN } from './inks.js';
import type { Course, Pen, Track } from './marks.js';
import { copiesOf, isClose, isInside, unbroken, type Viewport } from './viewport.js';

export function drawLine(context: SKRSContext2D, points: readonly Point[], pen: Pen, width: number): void {
  const line = lineThrough(points);
  const dashes = pen.dashes.map((length) => length * width);
  dashed(context, dashes, () => {
    if (pen.edge) stroke(context, line, pen.edge, width + 2);
    stroke(context, line, pen.colour, width);
  });
}

export function drawBead(context: SKRSContext2D, centre: Point, radius: number, rim: string): void {
  stamp(context, `bead ${radius} ${rim}`, centre, radius + 1, (own) => {
    fill(own, disc(ORIGIN, radius), rim);
    fill(own, disc(ORIGIN, radius * 0.62), BRIGHT);
  });
}

/** Gives the points in view, for labels to keep off. */
export function drawCourse(context: SKRSContext2D, viewport: Viewport, course: Course): Point[] {
  const { places, pen, beaded } = course;
  const copies = copiesOf(viewport, places);
  const seen = copies.flat().filter((point) => isInside(viewport.box, point));
  for (const points of copies) drawLine(context, points, pen, isClose(viewport) ? 5 : 3.6);
  if (beaded && isClose(viewport)) for (const point of seen) drawBead(context, point, 6.5, pen.colour);
  return seen;
}

/** Gives the points in view, for labels to keep off. */
export function drawTrack(context: SKRSContext2D, viewport: Viewport, track: Track): Point[] {
  const colour = seatColour(track.seat);
  const width = isClose(viewport) ? 8 : 5;
  const copies = copiesOf(viewport, unbroken(viewport.atlas, track.dots));
  for (const points of copies) {
    drawLine(context, points, { colour: track.proposed ? BRIGHT : colour, edge: INK, dashes: [] }, width);
    if (track.proposed) drawLine(context, points, { colour, dashes: [0.6, 1.9] }, width);
    for (const point of isClose(viewport) ? points : points.slice(0, 1)) drawBead(context, point, width, INK);
    if (!track.proposed) continue;
    const target = disc(at(points, points.length - 1), width * 2.8);
    stroke(context, target, INK, width);
    stroke(context, target, colour, width - 3);
  }
  return copies.flat().filter((point) => isInside(viewport.box, point));
}
