import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { at, range } from '../../../src/lists.js';
import { bearing, ORIGIN } from '../../geometry.js';
import { drawIcon } from '../../icons.js';
import { layerCache } from '../../layers.js';
import { clipped, dashed, disc, fill, lineThrough, outline, stroke } from '../../shapes.js';
import { BROWN, RED, SEA } from '../colours.js';
import { paintLand, paintRipples, shoresOf } from './land.js';
import {
  CLOSE_SCALE,
  CORNER,
  continuousLine,
  copiesOf,
  isClose,
  pixelOf,
  type Viewport,
  WORLD_SCALE,
  wholeWorld,
} from './viewport.js';

/** The traditional colours: black for the eight main directions, green between them, and red for the rest. */
const COMPASS_LINE_COLOURS = ['51, 34, 15', '168, 50, 31', '47, 107, 76', '168, 50, 31'];
const CREATURE_INK = 'rgba(84, 104, 84, 0.36)';

function paintCompassLines(context: SKRSContext2D, viewport: Viewport): void {
  const { scale } = viewport;
  const strength = isClose(viewport) ? 0.07 : 0.15;
  for (const place of viewport.chart.layout.compassLines) {
    const centre = pixelOf(viewport, place);
    for (const point of range(32)) {
      const ray = lineThrough([centre, bearing(centre, point / 32, 17 * scale)]);
      stroke(context, ray, `rgba(${at(COMPASS_LINE_COLOURS, point % 4)}, ${strength})`, 1);
    }
    const star = range(17).map((point) =>
      bearing(centre, point / 16, at([0.95, 0.17, 0.5, 0.17], point % 4) * scale),
    );
    fill(context, lineThrough(star), 'rgba(168, 50, 31, 0.4)');
  }
}

function paintLinks(context: SKRSContext2D, viewport: Viewport): void {
  const { chart } = viewport;
  // Short strokes one by one are far quicker than one path that crosses itself.
  for (const { id, next } of chart.map.dots) {
    for (const to of [next.E, next.SE, next.S, next.SW].filter((dot) => dot !== undefined)) {
      for (const ends of copiesOf(viewport, continuousLine(chart, [id, to]))) {
        stroke(context, lineThrough(ends), 'rgba(70, 84, 66, 0.24)', 1.2);
      }
    }
  }
}

/** Paints the dots. A close-up also shows each port's town, with a line to its dot. */
function paintDots(context: SKRSContext2D, viewport: Viewport): void {
  const { chart, scale } = viewport;
  for (const dot of chart.map.dots) fill(context, disc(pixelOf(viewport, dot), 0.3 + scale / 12), '#75735a');
  for (const town of isClose(viewport) ? chart.towns : []) {
    const ends = [town, chart.map.dot(chart.map.port(town.id).dot)].map((place) => pixelOf(viewport, place));
    dashed(context, [1, 4], () => stroke(context, lineThrough(ends), RED, 2));
    fill(context, disc(at(ends, 0), 3.5), RED);
  }
}

function paintWorld(context: SKRSContext2D, viewport: Viewport): void {
  const { chart, box, scale } = viewport;
  const shores = shoresOf(viewport);
  fill(context, outline(box), SEA);
  paintRipples(context, viewport, shores.large);
  paintCompassLines(context, viewport);
  for (const { icon, ...place } of chart.layout.creatures) {
    drawIcon(context, icon, pixelOf(viewport, place), { size: 2.4 * scale, colour: CREATURE_INK });
  }
  paintLand(context, viewport, shores);
  const { y } = pixelOf(viewport, { x: 0, y: chart.equator });
  dashed(context, [scale / 2, scale / 4], () =>
    stroke(context, new Path2D(`M0 ${y}H${box.width}`), `${BROWN}55`, 1),
  );
  if (isClose(viewport)) paintLinks(context, viewport);
  if (scale >= WORLD_SCALE) paintDots(context, viewport);
}

/** There is a layer for each scale in use: the close-up, the world, the replay, the cards and the inset. */
const worlds = layerCache(5);

/** Sea, land and dots: the parts of a chart that are the same in every game. */
export function drawBackground(context: SKRSContext2D, viewport: Viewport): void {
  const { chart, box, scale, corner } = viewport;
  // A close-up at a smaller scale shrinks the usual layer, as a layer of its own would take 10 MB.
  const whole = wholeWorld(chart, ORIGIN, isClose(viewport) ? CLOSE_SCALE : scale);
  const world = worlds(`${chart.map.number} ${whole.scale}`, whole.box.width, whole.box.height, (own) =>
    paintWorld(own, whole),
  );
  const { width, height } = wholeWorld(chart, box, scale).box;
  const left = ((Math.round((corner.x - CORNER.x) * scale) % width) + width) % width;
  const top = Math.round((corner.y - CORNER.y) * scale);
  clipped(context, outline(box), () => {
    context.drawImage(world, box.x - left, box.y - top, width, height);
    if (left + box.width > width) context.drawImage(world, box.x - left + width, box.y - top, width, height);
  });
}
