import type { Voyage } from '../../../src/games/voyage/types.js';
import { translator } from '../../../src/text/translate.js';
import { grown } from '../../geometry.js';
import { altTextNames } from '../../names.js';
import type { Cast, Drawing, Scene } from '../../painter.js';
import { describeBoard } from '../alt.js';
import { drawChart } from '../chart/draw.js';
import { loadChart } from '../chart/file.js';
import type { Overlay } from '../chart/overlay.js';
import type { Viewport } from '../chart/viewport.js';
import { blankPaper, HEIGHT, LETTERS, MARGIN, WIDTH } from '../paper.js';
import { frameCloseUp } from './framing.js';
import { drawInsets } from './insets.js';
import { closeUpOverlay } from './overlay.js';
import { drawScores } from './scores.js';
import { type BoardState, boardStateOf } from './state.js';

const SCORES = { x: 2, y: HEIGHT - 68, width: WIDTH - 4, height: 66 };

/** After a roll, the dots in reach need all the room. */
const showsScores = ({ view, isOver }: BoardState) => isOver || view.roll === null;

/** What a board's close-up shows, and where. */
export function closeUpOf(board: BoardState): { viewport: Viewport; overlay: Overlay } {
  const chart = loadChart(board.view.map);
  const overlay = closeUpOverlay(chart, board);
  const box = grown({ x: 0, y: 0, width: WIDTH, height: showsScores(board) ? SCORES.y : HEIGHT }, -MARGIN);
  return { viewport: frameCloseUp(chart, board, overlay, box), overlay };
}

export function drawBoard(scene: Scene<Voyage>, cast: Cast): Drawing {
  const t = translator(cast.language);
  const board = boardStateOf(scene);
  const { viewport, overlay } = closeUpOf(board);
  const context = blankPaper(HEIGHT);
  drawChart(context, viewport, overlay, t, (lettering) => drawInsets(lettering, board));
  if (showsScores(board)) drawScores(context, board, SCORES, LETTERS.usual, t);
  const alt = describeBoard(board, 'close-up', altTextNames(cast), t);
  return { canvas: context.canvas, alt, palette: 'voyage-board' };
}
