import { readFileSync } from 'node:fs';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { at, range } from '../../src/lists.js';
import { packagePath } from '../../src/package-path.js';
import { type ChartPoint, LATITUDES, LONGITUDES, toChart } from './grid.js';

const ANTARCTIC = -60;

/** A ring that crosses the date line continues past 180° instead of jumping back. */
function continuousRing(ring: readonly number[][]): ChartPoint[] {
  let last = at(at(ring, 0), 0);
  return ring.map((point) => {
    last = at(point, 0) + 360 * Math.round((last - at(point, 0)) / 360);
    return toChart([last, at(point, 1)]);
  });
}

/** Every coast of Natural Earth's land at 1:50 million, as closed rings on the chart. */
export function readCoasts(): ChartPoint[][] {
  const file = packagePath('node_modules', 'world-atlas', 'land-50m.json');
  const atlas: Topology<{ land: GeometryCollection }> = JSON.parse(readFileSync(file, 'utf8'));
  return feature(atlas, atlas.objects.land)
    .features.flatMap(({ geometry }) => (geometry.type === 'MultiPolygon' ? geometry.coordinates.flat() : []))
    .filter((ring) => ring.some((point) => at(point, 1) > ANTARCTIC))
    .map(continuousRing);
}

/** Twice the triangle's area, signed by the side of the line on which the point lies. */
function side([ax, ay]: ChartPoint, [bx, by]: ChartPoint, [x, y]: ChartPoint): number {
  return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
}

/** Returns a function that tells whether the link between two neighbouring dots crosses a coast. */
export function coastCrossingTest(
  coasts: readonly ChartPoint[][],
): (from: ChartPoint, to: ChartPoint) => boolean {
  const edges = [-1, 0, 1].flatMap((lap) =>
    coasts.flatMap((coast) => {
      const ring = coast.map(([x, y]): ChartPoint => [x + lap * LONGITUDES.length, y]);
      return ring.slice(1).map((end, index) => [at(ring, index), end] as const);
    }),
  );
  // A link is one step long, and no edge of a coast is longer.
  const near = (along: 0 | 1, middle: number, some: typeof edges) =>
    some.filter(([start]) => Math.abs(start[along] - middle) < 2);
  const byCell = range(LONGITUDES.length).map((column) => {
    const inColumn = near(0, column, edges);
    return range(LATITUDES.length).map((row) => near(1, row, inColumn));
  });
  return (from, to) =>
    at(at(byCell, from[0]), from[1]).some(
      ([start, end]) =>
        side(from, to, start) * side(from, to, end) < 0 && side(start, end, from) * side(start, end, to) < 0,
    );
}

/** Douglas and Peucker's method: keeps the points that are further than `tolerance` from a straight line. */
export function simplified(line: readonly ChartPoint[], tolerance: number): ChartPoint[] {
  const [first, last] = [at(line, 0), at(line, line.length - 1)];
  const gap = ([x, y]: ChartPoint) => Math.hypot(x - first[0], y - first[1]);
  const distances = line.map((point) =>
    gap(last) ? Math.abs(side(first, last, point)) / gap(last) : gap(point),
  );
  const most = Math.max(...distances);
  if (most <= tolerance) return [first, last];
  const split = distances.indexOf(most);
  return [
    ...simplified(line.slice(0, split + 1), tolerance),
    ...simplified(line.slice(split), tolerance).slice(1),
  ];
}
