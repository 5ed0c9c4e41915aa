import type { SKRSContext2D } from '@napi-rs/canvas';
import { at } from '../../../src/lists.js';
import { drawArrow } from '../../arrows.js';
import { isInside, ORIGIN, type Point, shortened } from '../../geometry.js';
import { seatColour } from '../../seat-marks.js';
import { dashed, disc, drawSprite, fill, lineThrough, stroke } from '../../shapes.js';
import { BRIGHT, HINT_GLOW, INK } from '../colours.js';
import type { Pen, PlannedPath, Track } from './overlay.js';
import { continuousLine, copiesOf, isClose, type Viewport } from './viewport.js';

export function drawLine(context: SKRSContext2D, points: readonly Point[], pen: Pen, usual: number): void {
  const width = usual * (pen.weight ?? 1);
  const line = lineThrough(points);
  const dashes = pen.dashes.map((length) => length * width);
  dashed(context, dashes, () => {
    if (pen.edge) stroke(context, line, pen.edge, width + 3);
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
  for (const points of copies)
    drawLine(context, points, pen, isClose(viewport) ? 5.5 : 1 + viewport.scale / 5.5);
  if (showsDots && isClose(viewport)) for (const point of seen) drawDot(context, point, 8, pen.colour);
  return seen;
}

/** The ring at the end of a move that has not been played. */
export const TARGET_RADIUS = 23;

export function drawTrackLine(
  context: SKRSContext2D,
  points: readonly Point[],
  { kind, seat }: Omit<Track, 'dots'>,
  width: number,
): void {
  const colour = seatColour(seat);
  if (kind === 'suggested') {
    const ring = disc(at(points, points.length - 1), TARGET_RADIUS);
    stroke(context, lineThrough(points), HINT_GLOW, 3 * width);
    fill(context, ring, HINT_GLOW);
    dashed(context, [4, 8.05], () => stroke(context, ring, INK, 4));
    const style = { colour: BRIGHT, edge: INK, width: 0.75 * width, dashed: true };
    drawArrow(context, shortened(points, 13), style);
    return;
  }
  drawLine(context, points, { colour: kind === 'draft' ? BRIGHT : colour, edge: INK, dashes: [] }, width);
  if (kind === 'draft') for (const point of points) drawReach(context, seat, point);
  // A small chart has room only for the dot where the move began.
  else for (const point of width > 7 ? points : points.slice(0, 1)) drawDot(context, point, width - 1, INK);
}

/** Returns the visible points, so that labels can avoid them. */
export function drawTrack(context: SKRSContext2D, viewport: Viewport, track: Track): Point[] {
  const copies = copiesOf(viewport, continuousLine(viewport.chart, track.dots));
  for (const points of copies) drawTrackLine(context, points, track, isClose(viewport) ? 9 : 5);
  return copies.flat().filter((point) => isInside(viewport.box, point));
}

export const REACH_RADIUS = 8;
/** How far the ring sticks out round a port or a ship. */
export const REACH_RIM = 6;

/** Marks a dot on which the move may end. A larger `radius` goes round a port. */
export function drawReach(context: SKRSContext2D, seat: number, centre: Point, radius = REACH_RADIUS): void {
  drawSprite(context, `reach ${seat} ${radius}`, centre, radius + 1, (own) => {
    fill(own, disc(ORIGIN, radius), INK);
    fill(own, disc(ORIGIN, radius - 1.5), seatColour(seat));
    fill(own, disc(ORIGIN, radius - 5.5), BRIGHT);
  });
}
