import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { at, chunks, range } from '../../../src/lists.js';
import { distance, type Point } from '../../geometry.js';
import { clipped, dashed, fill, lineThrough, seededRandom, stroke } from '../../shapes.js';
import { BROWN, LAND, SHALLOWS, WIND } from '../colours.js';
import { continuousLine, copiesOf, pixelOf, type Viewport } from './viewport.js';

/** A coast with fewer points is a tiny island. It gets no ripples, which would hide it. */
const ISLET = 14;

/** Half of the coast's line is hidden under the land. */
const coastWidth = ({ scale }: Viewport) => 1.2 + scale / 22;

export function shoresOf(viewport: Viewport) {
  const [all, large] = [new Path2D(), new Path2D()];
  for (const coast of viewport.chart.coasts) {
    const ring = chunks(coast, 2).map((pair) => ({ x: at(pair, 0), y: at(pair, 1) }));
    for (const points of copiesOf(viewport, ring)) {
      lineThrough(points, all);
      if (ring.length > ISLET) lineThrough(roughly(points, viewport.scale / 10), large);
    }
  }
  return { all, large };
}

/** Drops points that are close together. A wide stroke through them is slow, and would hide them anyway. */
function roughly(points: readonly Point[], gap: number): Point[] {
  const kept = [at(points, 0)];
  for (const point of points) if (distance(point, at(kept, kept.length - 1)) > gap) kept.push(point);
  return [...kept, at(points, 0)];
}

/** Lines that follow a coast. The water is darker near the land. */
export function paintRipples(context: SKRSContext2D, { scale }: Viewport, shores: Path2D): void {
  const ripples = [
    { reach: 0.5, line: '#cdd6bd', water: '#dbe0c7' },
    { reach: 0.3, line: '#b2c8b4', water: '#c9d8c3' },
    { reach: 0.14, line: '#93b8ab', water: SHALLOWS },
  ];
  for (const { reach, line, water } of ripples) {
    stroke(context, shores, line, 2 * reach * scale + 2);
    stroke(context, shores, water, 2 * reach * scale);
  }
}

export function paintLand(context: SKRSContext2D, viewport: Viewport, shores: ReturnType<typeof shoresOf>) {
  const { scale } = viewport;
  stroke(context, shores.all, BROWN, coastWidth(viewport));
  context.fillStyle = LAND;
  context.fill(shores.all, 'evenodd');
  context.save();
  context.clip(shores.all, 'evenodd');
  for (const reach of [0.9, 0.5, 0.2])
    stroke(context, shores.large, 'rgba(176, 112, 40, 0.12)', reach * scale);
  paintMountains(context, viewport);
  context.restore();
  paintPassages(context, viewport, shores.all);
}

function paintMountains(context: SKRSContext2D, viewport: Viewport): void {
  const random = seededRandom(3);
  const peaks = viewport.chart.ranges.flatMap((line) =>
    line.slice(1).flatMap((to, index) => {
      const from = at(line, index);
      const count = Math.ceil(distance(from, to) / 0.3);
      return range(count).map((step) => ({
        x: from.x + ((to.x - from.x) * step) / count + random(-0.25, 0.25),
        y: from.y + ((to.y - from.y) * step) / count + random(-0.1, 0.3),
        size: random(0.24, 0.38) * viewport.scale,
      }));
    }),
  );
  for (const { size, ...place } of peaks.sort((one, other) => one.y - other.y)) {
    const { x, y } = pixelOf(viewport, place);
    const top = { x, y: y - size * 1.15 };
    const east = { x: x + size, y };
    const slopes = lineThrough([{ x: x - size, y }, top, east]);
    fill(context, slopes, '#f1dcaa');
    fill(context, lineThrough([top, east, { x: x + size * 0.15, y }]), '#c9a266');
    stroke(context, slopes, '#9a7440', 0.6 + viewport.scale / 60);
  }
}

/** A channel, with banks where it is cut through land. */
function paintPassages(context: SKRSContext2D, viewport: Viewport, land: Path2D): void {
  const { chart, scale } = viewport;
  const channels = new Path2D();
  for (const { from, to } of chart.passages) {
    for (const ends of copiesOf(viewport, continuousLine(chart, [from, to]))) lineThrough(ends, channels);
  }
  const width = scale / 4.5;
  clipped(context, land, () => stroke(context, channels, BROWN, width + coastWidth(viewport)));
  stroke(context, channels, SHALLOWS, width);
  dashed(context, [scale / 10, scale / 9], () => stroke(context, channels, WIND, scale / 20));
}
