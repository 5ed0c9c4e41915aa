import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Voyage } from '../../../src/games/voyage/types.js';
import { at } from '../../../src/lists.js';
import { translator } from '../../../src/text/translate.js';
import { altTextNames, drawableNames } from '../../names.js';
import type { Cast, Drawing, Scene } from '../../painter.js';
import { stroke } from '../../shapes.js';
import { describeBoard } from '../alt.js';
import { drawCompassRose, drawTitleBox } from '../chart/decorations.js';
import { drawChart } from '../chart/draw.js';
import { loadChart } from '../chart/file.js';
import {
  CLOSE_SCALE,
  closeUp,
  continuousLine,
  copiesOf,
  pixelOf,
  type Viewport,
  wholeWorld,
} from '../chart/viewport.js';
import { BROWN } from '../colours.js';
import { dashed, lineThrough } from '../geometry.js';
import { blankPaper, MARGIN, WIDTH } from '../paper.js';
import { boardOverlay } from './overlay.js';
import { drawPlayerList } from './player-list.js';
import { boardStateOf } from './state.js';
import { drawStatusLine } from './status-line.js';

const HEIGHT = 1350;
/** Six dots in each direction, which is the highest roll. */
const SIDE = 13 * CLOSE_SCALE;
const CLOSE_UP = { x: MARGIN, y: HEIGHT - MARGIN - SIDE, width: SIDE, height: SIDE };
const PLAYER_LIST = { x: 640, y: CLOSE_UP.y - 8, width: WIDTH - 640 - 13, height: SIDE + 16 };
const STATUS_LINE = { x: MARGIN, y: 650, width: WIDTH - 2 * MARGIN, height: 72 };

/** Marks on the world chart the part that the close-up shows. */
function drawCloseUpFrame(context: SKRSContext2D, world: Viewport, { corner, box, scale }: Viewport): void {
  const [x, y] = [corner.x + box.width / scale, corner.y + box.height / scale];
  for (const corners of copiesOf(world, [corner, { ...corner, x }, { x, y }, { ...corner, y }, corner])) {
    dashed(context, [7, 6], () => stroke(context, lineThrough(corners), BROWN, 1.5));
  }
}

export function drawBoard(scene: Scene<Voyage>, cast: Cast): Drawing {
  const t = translator(cast.language);
  const board = boardStateOf(scene);
  const { view, focus, draft } = board;
  const chart = loadChart(view.map);
  const overlay = boardOverlay(chart, board);
  const names = drawableNames(cast);

  // With a tailwind, a draft move could leave a close-up that is centred on the ship.
  const way = continuousLine(chart, draft?.track ?? [at(view.ships, focus).at]);
  const [start, end] = [at(way, 0), at(way, way.length - 1)];
  const centre = { x: Math.round((2 * start.x + end.x) / 3), y: Math.round((2 * start.y + end.y) / 3) };
  const near = closeUp(chart, CLOSE_UP, centre);
  const world = wholeWorld(chart, { x: MARGIN, y: MARGIN });

  const context = blankPaper(HEIGHT);
  const decorate = () => {
    drawCloseUpFrame(context, world, near);
    return [
      ...drawCompassRose(context, pixelOf(world, chart.layout.compassRose), board.roll?.wind, t),
      drawTitleBox(
        context,
        pixelOf(world, chart.layout.title),
        t('voyage-title'),
        t(`voyage-title-${view.variant}`),
      ),
    ];
  };
  drawChart(context, world, overlay, t, decorate);
  drawChart(context, near, overlay, t);
  drawStatusLine(context, board, names, STATUS_LINE, t);
  drawPlayerList(context, board, names, PLAYER_LIST, t);
  return { canvas: context.canvas, alt: describeBoard(board, altTextNames(cast), t) };
}
