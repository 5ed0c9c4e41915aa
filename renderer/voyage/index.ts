import type { Voyage } from '../../src/games/voyage/types.js';
import { translator } from '../../src/text/translate.js';
import type { Painter } from '../painter.js';
import { drawBoard } from './board.js';
import { loadAtlas } from './chart.js';
import type { VoyageFigure } from './figures.js';
import { drawHolding } from './holding.js';
import { drawCargoLesson, drawWinds } from './lessons.js';
import { drawExpeditions, drawPorts, drawRoutes, drawTour } from './lobby.js';

export type { VoyageFigure };

export const voyagePainter: Painter<Voyage, VoyageFigure> = {
  board: drawBoard,
  figure(figure, cast) {
    const t = translator(cast.language);
    switch (figure.kind) {
      case 'routes':
        return drawRoutes(loadAtlas(figure.map), figure.taken, t);
      case 'expeditions':
        return drawExpeditions(loadAtlas(figure.map), figure.taken, t);
      case 'ports':
        return figure.card === null
          ? drawPorts(loadAtlas(figure.map), t)
          : drawTour(loadAtlas(figure.map), figure.card, t);
      case 'holding':
        return drawHolding(figure.view, figure.seat, cast);
      case 'winds':
        return drawWinds(figure.headings, t);
      case 'cargoes':
        return drawCargoLesson(figure, t);
    }
  },
};
