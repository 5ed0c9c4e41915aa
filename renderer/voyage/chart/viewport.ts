import type { DotId } from '../../../src/games/voyage/map/index.js';
import { type Box, isInside, type Point } from '../../geometry.js';
import type { Chart } from './file.js';

/** Pixels between dots. */
export const WORLD_SCALE = 16;
export const CLOSE_SCALE = 46;
/** The grid point at the chart's top left corner. The margin after the last dots is the same. */
export const CORNER = { x: -0.5, y: -1 };

/** A part of the chart, shown in a box of the picture. */
export interface Viewport {
  readonly chart: Chart;
  readonly box: Box;
  readonly scale: number;
  /** The place at the box's top left corner. */
  readonly corner: Point;
}

export const isClose = ({ scale }: Viewport) => scale > WORLD_SCALE;

export function wholeWorld(chart: Chart, { x, y }: Point, scale = WORLD_SCALE): Viewport {
  const box = { x, y, width: chart.columns * scale, height: (chart.rows + 1) * scale };
  return { chart, box, scale, corner: CORNER };
}

/** Centred on a place, but never past the top or the bottom of the chart. */
export function closeUp(chart: Chart, box: Box, centre: Point, scale: number): Viewport {
  const [across, down] = [box.width / scale, box.height / scale];
  const y = Math.min(Math.max(centre.y - down / 2, CORNER.y), chart.rows - down);
  const onPixel = (steps: number) => Math.round(steps * scale) / scale;
  return { chart, box, scale, corner: { x: onPixel(centre.x - across / 2), y: onPixel(y) } };
}

export function pixelOf({ box, scale, corner }: Viewport, place: Point): Point {
  return { x: box.x + (place.x - corner.x) * scale, y: box.y + (place.y - corner.y) * scale };
}

/** The same place, moved by whole widths of the map to be as near as possible to a column. */
export function wrappedNear({ columns }: Chart, { x, y }: Point, near: number): Point {
  return { x: x + columns * Math.round((near - x) / columns), y };
}

/** The pixel of a place, on the copy of the map that is nearest to the middle of the view. */
export function nearestPixelOf(viewport: Viewport, place: Point): Point {
  const { chart, box, scale, corner } = viewport;
  return pixelOf(viewport, wrappedNear(chart, place, corner.x + box.width / scale / 2));
}

/** Where a place is seen, if it is in view. */
export function spotOf(viewport: Viewport, place: Point): Point | null {
  const spot = nearestPixelOf(viewport, place);
  return isInside(viewport.box, spot) ? spot : null;
}

/** The places of linked dots. The line continues past the map's edge instead of jumping to the other side. */
export function continuousLine(chart: Chart, dots: readonly DotId[]): Point[] {
  const places: Point[] = [];
  for (const dot of dots.map(chart.map.dot)) places.push(wrappedNear(chart, dot, (places.at(-1) ?? dot).x));
  return places;
}

/** A continuous line in pixels. The map wraps around, so there is a copy for each time that it may be visible. */
export function copiesOf(viewport: Viewport, places: readonly Point[]): Point[][] {
  const { chart, box, scale, corner } = viewport;
  const columns = places.map(({ x }) => x);
  const first = Math.ceil((corner.x - 1 - Math.max(...columns)) / chart.columns);
  const last = Math.floor((corner.x + 1 + box.width / scale - Math.min(...columns)) / chart.columns);
  return Array.from({ length: last - first + 1 }, (_, lap) =>
    places.map(({ x, y }) => pixelOf(viewport, { x: x + (first + lap) * chart.columns, y })),
  );
}
