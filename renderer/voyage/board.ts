import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Voyage } from '../../src/games/voyage/types.js';
import { at } from '../../src/lists.js';
import { translator } from '../../src/text/translate.js';
import { stroke } from '../brushes.js';
import { drawableNames, spokenNames } from '../names.js';
import type { Cast, Drawing, Scene } from '../painter.js';
import { describeBoard } from './alt.js';
import { loadAtlas } from './chart.js';
import { dashed, lineThrough, SEPIA } from './inks.js';
import { drawLogbook } from './logbook.js';
import { drawCartouche, drawRose } from './ornaments.js';
import { drawPanel } from './panel.js';
import { drawPlot } from './plot.js';
import { MARGIN, parchment, WIDTH } from './sheet.js';
import { marksOf, storyOf } from './story.js';
import { CLOSE_SCALE, closeUp, copiesOf, pixelOf, unbroken, type Viewport, wholeWorld } from './viewport.js';

const HEIGHT = 1350;
/** Six dots each way, which is as far as the die goes. */
const SIDE = 13 * CLOSE_SCALE;
const CLOSE_UP = { x: MARGIN, y: HEIGHT - MARGIN - SIDE, width: SIDE, height: SIDE };
const PANEL = { x: 640, y: CLOSE_UP.y - 8, width: WIDTH - 640 - 13, height: SIDE + 16 };
const LOGBOOK = { x: MARGIN, y: 650, width: WIDTH - 2 * MARGIN, height: 72 };

/** Shows on the world which part of it the close-up is. */
function drawFootprint(context: SKRSContext2D, world: Viewport, { corner, box, scale }: Viewport): void {
  const [x, y] = [corner.x + box.width / scale, corner.y + box.height / scale];
  for (const corners of copiesOf(world, [corner, { ...corner, x }, { x, y }, { ...corner, y }, corner])) {
    dashed(context, [7, 6], () => stroke(context, lineThrough(corners), SEPIA, 1.5));
  }
}

export function drawBoard(scene: Scene<Voyage>, cast: Cast): Drawing {
  const t = translator(cast.language);
  const story = storyOf(scene);
  const { view, focus, draft } = story;
  const atlas = loadAtlas(view.map);
  const marks = marksOf(atlas, story);
  const names = drawableNames(cast);

  // A tailwind may carry a draft out of a close-up that is centred on the ship.
  const way = unbroken(atlas, draft?.track ?? [at(view.ships, focus).at]);
  const [start, end] = [at(way, 0), at(way, way.length - 1)];
  const centre = { x: Math.round((2 * start.x + end.x) / 3), y: Math.round((2 * start.y + end.y) / 3) };
  const near = closeUp(atlas, CLOSE_UP, centre);
  const world = wholeWorld(atlas, { x: MARGIN, y: MARGIN });

  const context = parchment(HEIGHT);
  const adorn = () => {
    drawFootprint(context, world, near);
    return [
      ...drawRose(context, pixelOf(world, atlas.layout.compassRose), story.roll?.wind, t),
      drawCartouche(
        context,
        pixelOf(world, atlas.layout.title),
        t('voyage-title'),
        t(`voyage-title-${view.variant}`),
      ),
    ];
  };
  drawPlot(context, world, marks, t, adorn);
  drawPlot(context, near, marks, t);
  drawLogbook(context, story, names, LOGBOOK, t);
  drawPanel(context, story, names, PANEL, t);
  return { canvas: context.canvas, alt: describeBoard(story, spokenNames(cast), t) };
}
