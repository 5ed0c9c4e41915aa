import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { at, range } from '../../src/lists.js';
import { clipped, fill, stroke } from '../brushes.js';
import { drawIcon } from '../icons.js';
import { layerCache } from '../layers.js';
import { bearing, dashed, disc, lineThrough, outline, SEA, SEPIA, VERMILION } from './inks.js';
import { paintLand, paintRipples, shoresOf } from './land.js';
import {
  CORNER,
  copiesOf,
  isClose,
  pixelOf,
  unbroken,
  type Viewport,
  WORLD_SCALE,
  wholeWorld,
} from './viewport.js';

/** As on the old charts: black for the eight winds, green for the half winds, red for the quarters. */
const RHUMB_INKS = ['51, 34, 15', '168, 50, 31', '47, 107, 76', '168, 50, 31'];

function paintRhumbs(context: SKRSContext2D, viewport: Viewport): void {
  const { scale } = viewport;
  const strength = isClose(viewport) ? 0.07 : 0.15;
  for (const place of viewport.atlas.layout.compassLines) {
    const centre = pixelOf(viewport, place);
    for (const point of range(32)) {
      const ray = lineThrough([centre, bearing(centre, point / 32, 17 * scale)]);
      stroke(context, ray, `rgba(${at(RHUMB_INKS, point % 4)}, ${strength})`, 1);
    }
    const star = range(17).map((point) =>
      bearing(centre, point / 16, at([0.95, 0.17, 0.5, 0.17], point % 4) * scale),
    );
    fill(context, lineThrough(star), 'rgba(168, 50, 31, 0.4)');
  }
}

function paintLinks(context: SKRSContext2D, viewport: Viewport): void {
  const { atlas } = viewport;
  // Short strokes one by one are far quicker than one path that crosses itself.
  for (const { id, next } of atlas.map.dots) {
    for (const to of [next.E, next.SE, next.S, next.SW].filter((dot) => dot !== undefined)) {
      for (const ends of copiesOf(viewport, unbroken(atlas, [id, to]))) {
        stroke(context, lineThrough(ends), 'rgba(70, 84, 66, 0.24)', 1.2);
      }
    }
  }
}

/** In a close-up also each port's town, with a line to its dot. */
function paintDots(context: SKRSContext2D, viewport: Viewport): void {
  const { atlas, scale } = viewport;
  for (const dot of atlas.map.dots) fill(context, disc(pixelOf(viewport, dot), 0.5 + scale / 15), '#75735a');
  for (const town of isClose(viewport) ? atlas.towns : []) {
    const ends = [town, atlas.map.dot(atlas.map.port(town.id).dot)].map((place) => pixelOf(viewport, place));
    dashed(context, [1, 4], () => stroke(context, lineThrough(ends), VERMILION, 2));
    fill(context, disc(at(ends, 0), 3.5), VERMILION);
  }
}

function paintWorld(context: SKRSContext2D, viewport: Viewport): void {
  const { atlas, box, scale } = viewport;
  const shores = shoresOf(viewport);
  fill(context, outline(box), SEA);
  paintRipples(context, viewport, shores.large);
  paintRhumbs(context, viewport);
  for (const { icon, ...place } of atlas.layout.creatures) {
    const { x, y } = pixelOf(viewport, place);
    drawIcon(context, icon, x, y, { size: 2.4 * scale, colour: 'rgba(84, 104, 84, 0.36)' });
  }
  paintLand(context, viewport, shores);
  const { y } = pixelOf(viewport, { x: 0, y: atlas.equator });
  dashed(context, [scale / 2, scale / 4], () =>
    stroke(context, new Path2D(`M0 ${y}H${box.width}`), `${SEPIA}55`, 1),
  );
  if (isClose(viewport)) paintLinks(context, viewport);
  if (scale >= WORLD_SCALE) paintDots(context, viewport);
}

/** One for each scale in use. */
const worlds = layerCache(3);

/** Sea, land and dots: all of a chart that no game changes. */
export function drawBackdrop(context: SKRSContext2D, { atlas, box, scale, corner }: Viewport): void {
  const whole = wholeWorld(atlas, { x: 0, y: 0 }, scale);
  const { width, height } = whole.box;
  const world = worlds(`${atlas.map.number} ${scale}`, width, height, (own) => paintWorld(own, whole));
  const left = ((Math.round((corner.x - CORNER.x) * scale) % width) + width) % width;
  const top = Math.round((corner.y - CORNER.y) * scale);
  clipped(context, outline(box), () => {
    context.drawImage(world, box.x - left, box.y - top);
    if (left + box.width > width) context.drawImage(world, box.x - left + width, box.y - top);
  });
}
