import type { Voyage } from '../../src/games/voyage/types.js';
import { translator } from '../../src/text/translate.js';
import type { Painter } from '../painter.js';
import { drawBoard } from './board/draw.js';
import { drawReplayFrame } from './board/replay-frame.js';
import { loadChart } from './chart/file.js';
import { SHIP_EMOJI } from './emoji.js';
import { drawCargoLesson, drawWinds } from './figures/lessons.js';
import { drawCardPorts, drawExpeditions, drawPorts, drawRoutes } from './figures/lobby.js';
import { drawSigns } from './figures/signs.js';
import { drawTours } from './figures/tours.js';
import type { VoyageFigure } from './figures/types.js';
import { drawHolding, drawWorld } from './figures/world.js';

export const voyagePainter: Painter<Voyage, VoyageFigure> = {
  board: drawBoard,
  replayFrame: drawReplayFrame,
  emoji: SHIP_EMOJI,
  figure(figure, cast) {
    const t = translator(cast.language);
    switch (figure.kind) {
      case 'routes':
        return drawRoutes(loadChart(figure.map), figure.taken, t);
      case 'expeditions':
        return drawExpeditions(loadChart(figure.map), figure.taken, t);
      case 'ports':
        return figure.card === null
          ? drawPorts(loadChart(figure.map), t)
          : drawCardPorts(loadChart(figure.map), figure.card, t);
      case 'world':
        return drawWorld(figure.view, cast);
      case 'tours':
        return drawTours(figure, cast);
      case 'signs':
        return drawSigns(figure, t);
      case 'holding':
        return drawHolding(figure.view, figure.seat, cast);
      case 'winds':
        return drawWinds(figure.headings, t);
      case 'cargoes':
        return drawCargoLesson(figure, t);
    }
  },
};
