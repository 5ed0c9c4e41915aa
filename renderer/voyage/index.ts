import type { Voyage } from '../../src/games/voyage/types.js';
import { translator } from '../../src/text/translate.js';
import type { Painter } from '../painter.js';
import { drawBoard } from './board/draw.js';
import { loadChart } from './chart/file.js';
import { drawHolding } from './figures/holding.js';
import { drawCargoLesson, drawWinds } from './figures/lessons.js';
import { drawExpeditions, drawPorts, drawRoutes, drawTour } from './figures/lobby.js';
import type { VoyageFigure } from './figures/types.js';

export type { VoyageFigure };

export const voyagePainter: Painter<Voyage, VoyageFigure> = {
  board: drawBoard,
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
          : drawTour(loadChart(figure.map), figure.card, t);
      case 'holding':
        return drawHolding(figure.view, figure.seat, cast);
      case 'winds':
        return drawWinds(figure.headings, t);
      case 'cargoes':
        return drawCargoLesson(figure, t);
    }
  },
};
