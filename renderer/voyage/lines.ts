import type { SKRSContext2D } from '@napi-rs/canvas';
import type { DotId } from '../../src/games/voyage/map/index.js';
import { at } from '../../src/lists.js';
import { distance, type Point } from '../arrows.js';
import { fill, stroke } from '../brushes.js';
import { seatColour } from '../marks.js';
import type { Atlas } from './chart.js';
import { BRIGHT, dashed, disc, INK, lineThrough } from './inks.js';
import { copiesOf, isClose, unbroken, type Viewport } from './viewport.js';

/** `dashes` are in widths of the line. */
export interface Pen {
  readonly colour: string;
  readonly dashes: readonly number[];
}

/** Darker than any seat's colour, as a seat may sail any route. */
const ROUTE_PENS: readonly Pen[] = [
  { colour: '#8c2f16', dashes: [] },
  { colour: '#0b6a62', dashes: [2.4, 2] },
  { colour: '#1c2a5e', dashes: [0.01, 1.7] },
  { colour: '#93217a', dashes: [3.4, 1.8, 0.01, 1.8] },
];
export const routePen = (route: number) => at(ROUTE_PENS, route);

/** A way that is yet to be sailed. */
export interface Course {
  readonly places: readonly Point[];
  readonly pen: Pen;
}

/** A way that a ship has sailed, or with `proposed` is thinking of. */
export interface Track {
  readonly seat: number;
  readonly dots: readonly DotId[];
  readonly proposed?: boolean;
}

export function drawLine(context: SKRSContext2D, points: readonly Point[], pen: Pen, width: number): void {
  const dashes = pen.dashes.map((length) => length * width);
  dashed(context, dashes, () => stroke(context, lineThrough(points), pen.colour, width));
}

/** In steps of the lattice. */
const LANE = 0.17;

/** These routes, side by side where they share a dot. */
export function routeCourses(atlas: Atlas, routes: readonly number[]): Course[] {
  const dotsOf = (route: number) => at(atlas.map.routes, route).dots;
  return routes.map((route) => {
    const line = unbroken(atlas, dotsOf(route));
    const places = line.map((place, index) => {
      const sharing = routes.filter((other) => dotsOf(other).includes(at(dotsOf(route), index))).sort();
      const [before = place, after = place] = [line[index - 1], line[index + 1]];
      const aside = ((sharing.indexOf(route) - (sharing.length - 1) / 2) * LANE) / distance(before, after);
      return { x: place.x + (before.y - after.y) * aside, y: place.y + (after.x - before.x) * aside };
    });
    return { places, pen: routePen(route) };
  });
}

/** Gives the points that the line passes, for labels to keep off. */
export function drawCourse(context: SKRSContext2D, viewport: Viewport, { places, pen }: Course): Point[] {
  const copies = copiesOf(viewport, places);
  for (const points of copies) drawLine(context, points, pen, isClose(viewport) ? 5 : 3.4);
  return copies.flat();
}

/** Gives the points that the line passes, for labels to keep off. */
export function drawTrack(
  context: SKRSContext2D,
  viewport: Viewport,
  { seat, dots, proposed }: Track,
): Point[] {
  const width = isClose(viewport) ? 8 : 5;
  const copies = copiesOf(viewport, unbroken(viewport.atlas, dots));
  for (const points of copies) {
    const line = lineThrough(points);
    stroke(context, line, INK, width + 3);
    stroke(context, line, proposed ? BRIGHT : seatColour(seat), width);
    if (proposed) dashed(context, [width, width * 1.8], () => stroke(context, line, seatColour(seat), width));
    for (const point of isClose(viewport) ? points : points.slice(0, 1)) {
      fill(context, disc(point, width * 0.75 + 1.5), INK);
      fill(context, disc(point, width * 0.75), BRIGHT);
    }
    if (!proposed) continue;
    const target = disc(at(points, points.length - 1), width * 2.2);
    stroke(context, target, INK, width + 1);
    stroke(context, target, seatColour(seat), width - 2);
  }
  return copies.flat();
}
