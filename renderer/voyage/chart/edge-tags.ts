import { portName } from '../../../src/games/voyage/map/index.js';
import { at, range } from '../../../src/lists.js';
import {
  type Box,
  between,
  boxAround,
  distance,
  grown,
  isInside,
  movedInside,
  type Point,
} from '../../geometry.js';
import { INK } from '../colours.js';
import { LETTERS } from '../paper.js';
import { drawLabel, type Label, type Lettering, type PlacedLabel, sizeOfLabel } from './labels.js';
import type { MarkedPort } from './overlay.js';
import { continuousLine, nearestPixelOf, type Viewport } from './viewport.js';

const STEP = 16;
/** A tag points this many dots past the edge, so that one step round a cape does not turn it. */
const LOOK_AHEAD = 2;
/** How far along the edge a tag may slide before it gives up its name to fit. */
const SLIDE = 380;
/** A tag slides up to this many pixels to keep off an avoided point of weight 1. */
const COVERING = 14;

/** Where the line from a point in the box toward another meets the box's edge. */
function crossing({ x, y, width, height }: Box, from: Point, to: Point): Point {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const share = Math.min(
    Math.abs((across > 0 ? x + width - from.x : from.x - x) / across),
    Math.abs((down > 0 ? y + height - from.y : from.y - y) / down),
  );
  return between(from, to, share);
}

/** The part of the way that leaves the view. With no way, it is the straight line from the ship to the port. */
function lineOut(viewport: Viewport, ship: Point, { port, way }: MarkedPort): [Point, Point] {
  const { chart, box, scale } = viewport;
  if (!way || way.length < 2)
    return [ship, nearestPixelOf(viewport, chart.map.dot(chart.map.port(port).dot))];
  const places = continuousLine(chart, way);
  const [origin, start] = [at(places, 0), nearestPixelOf(viewport, at(places, 0))];
  const points = places.map(({ x, y }) => ({
    x: start.x + (x - origin.x) * scale,
    y: start.y + (y - origin.y) * scale,
  }));
  const outside = points.findIndex((point, index) => index > 0 && !isInside(box, point));
  const last = outside < 0 ? points.length - 1 : outside;
  return [at(points, last - 1), at(points, Math.min(last + LOOK_AHEAD, points.length - 1))];
}

function pointsOnEdge({ x, y, width, height }: Box): Point[] {
  const along = (length: number) => range(Math.ceil(length / STEP)).map((step) => step * STEP);
  return [
    ...along(width).flatMap((across) => [y, y + height].map((side) => ({ x: x + across, y: side }))),
    ...along(height).flatMap((down) => [x, x + width].map((side) => ({ x: side, y: y + down }))),
  ];
}

/** A tag at the edge of a close-up, which points to a port that is out of view. */
export function placeEdgeTag(lettering: Lettering, ship: Point, marked: MarkedPort): PlacedLabel | null {
  const { context, viewport, placer, t } = lettering;
  const { port, badges, signs, way } = marked;
  const [from, to] = lineOut(viewport, ship, marked);
  const exit = crossing(viewport.box, from, to);
  const bounds = grown(viewport.box, -2);
  const points = pointsOnEdge(bounds).map((point) => ({ point, away: distance(exit, point) }));
  const named: Label = {
    text: way ? `${t(portName(port))} · ${way.length - 1}` : t(portName(port)),
    size: way ? LETTERS.usual : LETTERS.least,
    colour: INK,
    isBoxed: true,
    badges,
    signs,
    pointer: Math.atan2(to.x - from.x, from.y - to.y) / (2 * Math.PI),
  };
  for (const label of [named, { ...named, text: '' }]) {
    const { width, height } = sizeOfLabel(context, label);
    const boxes = points
      .filter(({ away }) => !label.text || away < SLIDE)
      .map(({ point, away }) => {
        const box = movedInside(bounds, boxAround(point, width, height));
        return { box, cost: away + COVERING * placer.covered(box) };
      })
      .sort((one, other) => one.cost - other.cost);
    const box = placer.firstFree(boxes.map((each) => each.box));
    if (box) return { leader: null, draw: () => drawLabel(context, label, box) };
  }
  return null;
}
