import type { DotId, PortId } from '../../../src/games/voyage/map/index.js';
import { at } from '../../../src/lists.js';
import { distance, type Point } from '../../arrows.js';
import type { Chart } from './file.js';
import type { MarkedPort, Pen, PlannedPath } from './overlay.js';
import { continuousLine } from './viewport.js';

/** Darker than any seat's colour, as a seat may sail any route. */
const ROUTE_PENS: readonly Pen[] = [
  { colour: '#8c2f16', dashes: [] },
  { colour: '#0b6a62', dashes: [2.4, 2] },
  { colour: '#1c2a5e', dashes: [0.01, 1.7] },
  { colour: '#93217a', dashes: [3.4, 1.8, 0.01, 1.8] },
];
export const routePen = (route: number) => at(ROUTE_PENS, route);
export const dottedPen = (colour: string, edge?: string): Pen => ({ colour, edge, dashes: [0.7, 2.1] });

export const RACE_ENDS: readonly MarkedPort[] = ['gdansk', 'odesa'].map((port) => ({
  port,
  seats: [],
  named: true,
}));

/** In grid steps. */
const LANE = 0.17;

/** The line through these dots, moved so many lanes to its right at each. */
function inLane(chart: Chart, dots: readonly DotId[], lanes: (index: number) => number): Point[] {
  const line = continuousLine(chart, dots);
  return line.map((place, index) => {
    const [before = place, after = place] = [line[index - 1], line[index + 1]];
    const aside = (lanes(index) * LANE) / (distance(before, after) || 1);
    return { x: place.x + (before.y - after.y) * aside, y: place.y + (after.x - before.x) * aside };
  });
}

/** These routes, side by side where they share a link. */
export function routePaths(chart: Chart, routes: readonly number[]): PlannedPath[] {
  const dotsOf = (route: number) => at(chart.map.routes, route).dots;
  return routes.map((route) => {
    const dots = dotsOf(route);
    const lanes = (index: number) => {
      const sharing = routes.toSorted().filter((other) => {
        const has = (step: number) => dotsOf(other).includes(dots[index + step] ?? '');
        return has(0) && (has(-1) || has(1));
      });
      return sharing.indexOf(route) - (sharing.length - 1) / 2;
    };
    return { places: inLane(chart, dots, lanes), pen: routePen(route), showsDots: true };
  });
}

/** The shortest path from a dot through these ports. It keeps to the right, so a return trip is visible too. */
export function pathThrough(chart: Chart, start: DotId, ports: readonly PortId[], pen: Pen): PlannedPath {
  const { map } = chart;
  const dots = [start];
  for (const port of ports) dots.push(...map.track(at(dots, dots.length - 1), map.port(port).dot).slice(1));
  return { places: inLane(chart, dots, () => 0.6), pen };
}

/** The same, from the first port. */
export function pathBetween(chart: Chart, ports: readonly PortId[], pen: Pen): PlannedPath {
  return pathThrough(chart, chart.map.port(at(ports, 0)).dot, ports, pen);
}
