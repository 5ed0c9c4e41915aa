import type { SKRSContext2D } from '@napi-rs/canvas';
import { portName } from '../../../src/games/voyage/map/names.js';
import type { PortId } from '../../../src/games/voyage/map/types.js';
import { legsThrough } from '../../../src/games/voyage/navigation/stops.js';
import { portsOnCard } from '../../../src/games/voyage/ports.js';
import { at, total } from '../../../src/lists.js';
import { translator } from '../../../src/text/translate.js';
import { ORIGIN, type Point } from '../../geometry.js';
import { altTextNames } from '../../names.js';
import type { Cast, Drawing } from '../../painter.js';
import { seatColour } from '../../seat-marks.js';
import { clipped, outline } from '../../shapes.js';
import { drawText } from '../../text.js';
import { drawBackground } from '../chart/background.js';
import { type Chart, loadChart } from '../chart/file.js';
import { drawLine } from '../chart/lines.js';
import type { Pen, PlannedPath } from '../chart/overlay.js';
import { pathBetween } from '../chart/planned-paths.js';
import {
  closeUp,
  copiesOf,
  nearestPixelOf,
  type Viewport,
  WORLD_SCALE,
  wholeWorld,
} from '../chart/viewport.js';
import { BRIGHT, INK } from '../colours.js';
import { blankPaper, LETTERS, strokeBox, WIDTH } from '../paper.js';
import { drawMark, drawPort } from '../pieces.js';
import type { VoyageFigure } from './types.js';

type ToursFigure = Extract<VoyageFigure, { kind: 'tours' }>;

const GAP = 8;
const CAPTION = 46;
const SIDE = { width: (WIDTH - 3 * GAP) / 2, height: 340 };
/** The largest of these that shows both lines is used. At the last, the whole world fits. */
const SCALES = [WORLD_SCALE, 11, 8];
/** The room round the lines, in grid steps. */
const ROOM = 2;
const BEST_PEN: Pen = { colour: INK, edge: BRIGHT, dashes: [] };

/** The part of the chart that holds these places, shown at `x`. */
function framed(chart: Chart, places: readonly Point[], x: number): Viewport {
  const [across, down] = [places.map((place) => place.x), places.map((place) => place.y)];
  const span = (values: number[]) => Math.max(...values) - Math.min(...values) + ROOM;
  const middle = (values: number[]) => (Math.max(...values) + Math.min(...values)) / 2;
  const fits = (scale: number) => span(across) * scale <= SIDE.width && span(down) * scale <= SIDE.height;
  const scale = SCALES.find(fits) ?? Math.min(...SCALES);
  const height = Math.min(SIDE.height, wholeWorld(chart, ORIGIN, scale).box.height);
  return closeUp(
    chart,
    { x, y: GAP, width: SIDE.width, height },
    { x: middle(across), y: middle(down) },
    scale,
  );
}

/** A card's ports, and a line through `route`, which starts at the seat's mark. */
function drawTour(
  context: SKRSContext2D,
  viewport: Viewport,
  { view, seat }: ToursFigure,
  route: readonly PortId[],
  { places, pen }: PlannedPath,
): void {
  const { chart, box } = viewport;
  const spot = (port: PortId) => nearestPixelOf(viewport, chart.map.dot(chart.map.port(port).dot));
  drawBackground(context, viewport);
  clipped(context, outline(box), () => {
    for (const points of copiesOf(viewport, places)) drawLine(context, points, pen, 4);
    for (const port of portsOnCard(view, at(view.ships, seat)))
      drawPort(context, spot(port), 7, route.includes(port));
    drawMark(context, seat, spot(at(route, 0)), 12);
  });
  strokeBox(context, box, INK, 2);
}

/** A seat's route on the left, and the best tour on the right. */
export function drawTours(figure: ToursFigure, cast: Cast): Drawing {
  const t = translator(cast.language);
  const { view, seat, best } = figure;
  const chart = loadChart(view.map);
  const { visited } = at(view.ships, seat);
  const ownPen = { colour: seatColour(seat), edge: INK, dashes: [] };
  const ownTitle = visited.length < best.length ? 'voyage-picture-unfinished' : 'voyage-picture-length';
  const sides = [
    { route: visited, path: pathBetween(chart, visited, ownPen), title: ownTitle },
    { route: best, path: pathBetween(chart, best, BEST_PEN), title: 'voyage-picture-best' },
  ] as const;
  const places = sides.flatMap(({ path }) => path.places);
  const bottom = GAP + framed(chart, places, 0).box.height;
  const context = blankPaper(bottom + CAPTION);
  const words = sides.map(({ route, path, title }, side) => {
    const x = GAP + side * (SIDE.width + GAP);
    const caption = t(title, { dots: total(legsThrough(view, chart.map.port(at(route, 0)).dot, route)) });
    drawTour(context, framed(chart, places, x), figure, route, path);
    const style = { size: LETTERS.usual, colour: INK, align: 'center' } as const;
    drawText(context, caption, x + SIDE.width / 2, bottom + CAPTION / 2, style);
    return `${caption}. ${route.map((port) => t(portName(port))).join(', ')}.`;
  });
  return { canvas: context.canvas, alt: [`${at(altTextNames(cast), seat)}.`, ...words].join(' ') };
}
