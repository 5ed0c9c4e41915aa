import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Translate } from '../../../src/text/translate.js';
import { distance } from '../../arrows.js';
import { seatColour } from '../../seat-marks.js';
import { type Box, boxAround, clipped } from '../../shapes.js';
import { BROWN } from '../colours.js';
import { grown, outline } from '../geometry.js';
import { drawBorder } from '../paper.js';
import { drawMark, drawPort, drawShip } from '../pieces.js';
import { drawBackground } from './background.js';
import { centreOf, type LabelPlacer, labelPlacer } from './label-placer.js';
import { drawLeader } from './labels.js';
import { drawDot, drawPlannedPath, drawTrack } from './lines.js';
import type { MarkedPort, Overlay } from './overlay.js';
import { placeNames } from './place-names.js';
import { isClose, spotOf, type Viewport } from './viewport.js';

const MARK_RADIUS = 12;
/** Half the side of the square that each needs. A ship's flag and hull stick out by `overhang`. */
const REACH = { mark: 13, ship: 23, overhang: 5 };

function portRadius(viewport: Viewport, marked: MarkedPort | undefined): number {
  if (isClose(viewport)) return marked ? 18 : 12;
  return marked ? (marked.named ? 10 : 7) : 5;
}

/** In a close-up the first ship on a dot is drawn in full. All others are seat marks, placed around the dot. */
function placeShips(viewport: Viewport, placer: LabelPlacer, { ships = [] }: Overlay) {
  const isFirst = (ship: (typeof ships)[number]) => ships.find(({ at }) => at === ship.at) === ship;
  const placements = ships
    .toSorted((one, other) => Number(isFirst(other)) - Number(isFirst(one)))
    .flatMap((ship) => {
      const isFullShip = isClose(viewport) && isFirst(ship);
      const size = 2 * (isFullShip ? REACH.ship : REACH.mark);
      const anchor = spotOf(viewport, viewport.chart.map.dot(ship.at));
      const box = anchor && placer.place({ anchor, width: size, height: size, steps: 20 });
      return anchor && box ? [{ ...ship, isFullShip, anchor, box, centre: centreOf(box) }] : [];
    });
  for (const { box, isFullShip } of placements) if (isFullShip) placer.reserve(grown(box, REACH.overhang));
  return placements;
}

function drawPaths(context: SKRSContext2D, viewport: Viewport, placer: LabelPlacer, overlay: Overlay): void {
  const { paths = [], tracks = [], reach = [], focus = 0 } = overlay;
  for (const path of paths.toReversed())
    for (const point of drawPlannedPath(context, viewport, path)) placer.avoid(point, 0.5);
  for (const dot of isClose(viewport) ? viewport.chart.map.dots : []) {
    const spot = spotOf(viewport, dot);
    if (spot) placer.avoid(spot, 0.2);
    if (spot && reach.includes(dot.id)) drawDot(context, spot, 7, seatColour(focus));
  }
  for (const track of tracks)
    for (const point of drawTrack(context, viewport, track)) placer.avoid(point, 1.5);
}

function drawOverlay(
  context: SKRSContext2D,
  viewport: Viewport,
  placer: LabelPlacer,
  overlay: Overlay,
  t: Translate,
): void {
  const { map } = viewport.chart;
  const close = isClose(viewport);
  const ships = placeShips(viewport, placer, overlay);
  drawPaths(context, viewport, placer, overlay);

  const visiblePorts = map.ports.flatMap(({ id: port, dot }) => {
    const spot = spotOf(viewport, map.dot(dot));
    const marked = overlay.markedPorts?.find((other) => other.port === port);
    const colours = marked?.seats.length === 0 ? [BROWN] : (marked?.seats ?? []).map(seatColour);
    const radius = portRadius(viewport, marked);
    const hull = close ? REACH.ship + REACH.overhang : REACH.mark;
    const gap = 3 + (ships.some(({ at }) => at === dot) ? hull : radius);
    return spot ? [{ port, spot, colours, radius, gap }] : [];
  });
  for (const { port, spot, colours, radius } of visiblePorts) {
    if (close || colours.length > 0 || overlay.otherNames?.includes(port))
      placer.reserve(boxAround(spot, 2 * radius, 2 * radius));
    // A name next to another port would look like that port's name.
    placer.avoid(spot, close ? 0.9 : 0.4, close ? 2 * radius + 24 : undefined);
  }
  const labels = placeNames(context, viewport, placer, overlay, visiblePorts, t);

  for (const { leader } of labels) if (leader) drawLeader(context, ...leader);
  for (const { spot, radius, colours } of visiblePorts) drawPort(context, spot, radius, colours);
  for (const { anchor, centre } of ships)
    if (distance(anchor, centre) > 2) drawLeader(context, anchor, centre);
  for (const label of labels) label.draw();
  for (const { seat, centre, isFullShip } of ships) {
    if (isFullShip) drawShip(context, seat, centre);
    else drawMark(context, seat, centre, MARK_RADIUS);
  }
}

/**
 * A chart with its border and overlay. `decorate` draws under the overlay, and returns the boxes that it
 * covers.
 */
export function drawChart(
  context: SKRSContext2D,
  viewport: Viewport,
  overlay: Overlay,
  t: Translate,
  decorate?: () => readonly Box[],
): void {
  drawBackground(context, viewport);
  drawBorder(context, viewport);
  clipped(context, outline(viewport.box), () => {
    const placer = labelPlacer(viewport.box);
    for (const box of decorate?.() ?? []) placer.reserve(box);
    drawOverlay(context, viewport, placer, overlay, t);
  });
}
