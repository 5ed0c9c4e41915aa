import type { Canvas } from '@napi-rs/canvas';
import type { Voyage } from '../../../src/games/voyage/types.js';
import { translator } from '../../../src/text/translate.js';
import type { Cast, Scene } from '../../painter.js';
import { drawChart } from '../chart/draw.js';
import { loadChart } from '../chart/file.js';
import { routePaths } from '../chart/planned-paths.js';
import { paperWithWorld } from '../paper.js';
import { shipsOf, tracksOf } from './overlay.js';
import { drawScores } from './scores.js';
import { boardStateOf } from './state.js';

const SCALE = 11;
const SCORES_HEIGHT = 42;
const LETTER_SIZE = 20;

/** The whole world with no names of ports, so that only the ships and the scores change between frames. */
export function drawReplayFrame(scene: Scene<Voyage>, cast: Cast): Canvas {
  const t = translator(cast.language);
  const board = boardStateOf(scene);
  const { view } = board;
  const chart = loadChart(view.map);
  const { context, world } = paperWithWorld(chart, SCORES_HEIGHT, SCALE);
  const { width, height } = context.canvas;
  const routes = view.ships.flatMap(({ route }) => route ?? []);
  const paths = routePaths(chart, routes);
  drawChart(context, world, { paths, tracks: tracksOf(board), ships: shipsOf(view, 0) }, t);
  const scores = { x: 1, y: height - SCORES_HEIGHT - 1, width: width - 2, height: SCORES_HEIGHT };
  drawScores(context, board, scores, LETTER_SIZE, t);
  return context.canvas;
}
