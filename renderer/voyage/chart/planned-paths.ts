import type { DotId, PortId } from '../../../src/games/voyage/map/index.js';
import { at } from '../../../src/lists.js';
import { distance, type Point } from '../../geometry.js';
import { seatColour } from '../../seat-marks.js';
import { BROWN, INK } from '../colours.js';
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
export const LATER_PEN: Pen = { colour: INK, dashes: [0.01, 1.9] };
export const OFFER_PEN: Pen = { colour: BROWN, dashes: [3, 2.2], weight: 0.7 };
export const coursePen = (seat: number): Pen => ({
  colour: seatColour(seat),
  edge: INK,
  dashes: [1.1, 1.75],
  weight: 1.4,
});

export const RACE_ENDS: readonly MarkedPort[] = [{ port: 'gdansk', signs: ['flag'] }, { port: 'odesa' }];

/** The gap between two lines that run side by side, in grid steps. */
const LANE = 0.17;

/** The line through these dots. `lanes` says how many lanes to the right it is moved at each dot. */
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

/** The shortest path through these ports. It keeps to the right, so a return trip is visible too. */
export function pathBetween(chart: Chart, ports: readonly PortId[], pen: Pen): PlannedPath {
  const { map } = chart;
  const dots = [map.port(at(ports, 0)).dot];
  for (const port of ports) dots.push(...map.track(at(dots, dots.length - 1), map.port(port).dot).slice(1));
  return { places: inLane(chart, dots, () => 0.6), pen };
}

/** A seat's way from a dot to the first of these ports, and then a fainter one through the rest. */
export function coursePaths(
  chart: Chart,
  seat: number,
  start: DotId,
  ports: readonly PortId[],
): PlannedPath[] {
  const [next] = ports;
  if (next === undefined) return [];
  const places = continuousLine(chart, chart.map.track(start, chart.map.port(next).dot));
  const course = { places, pen: coursePen(seat) };
  return ports.length > 1 ? [course, pathBetween(chart, ports, LATER_PEN)] : [course];
}
