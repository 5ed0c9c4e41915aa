import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import type { Card } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { translator } from '../../src/text/translate.js';
import type { Painter, Scene } from '../painter.js';
import { drawBoard, drawTrial } from './board.js';
import { EMOJI } from './emoji.js';
import { drawHand } from './hand.js';
import { drawComparison, drawLesson } from './lessons.js';
import { drawRace, type Race } from './race-chart.js';

export type CartagenaFigure =
  | { readonly kind: 'hand'; readonly cards: readonly Card[] }
  /** A close-up of the spaces `from` to `to`, with the events as arrows. */
  | {
      readonly kind: 'lesson';
      readonly view: CartagenaView;
      readonly events: readonly CartagenaEvent[];
      readonly from: number;
      readonly to: number;
    }
  /** The board after moves that are only being tried. */
  | { readonly kind: 'trial'; readonly scene: Scene<Cartagena> }
  | ({ readonly kind: 'race' } & Race)
  | { readonly kind: 'comparison'; readonly played: Scene<Cartagena>; readonly better: Scene<Cartagena> };

export const cartagenaPainter: Painter<Cartagena, CartagenaFigure> = {
  board: drawBoard,
  emoji: EMOJI,
  figure(figure, cast) {
    const t = translator(cast.language);
    switch (figure.kind) {
      case 'hand':
        return drawHand(figure.cards, t);
      case 'lesson':
        return drawLesson(figure, figure.from, figure.to, t);
      case 'trial':
        return drawTrial(figure.scene, cast);
      case 'race':
        return drawRace(figure, cast);
      case 'comparison':
        return drawComparison(figure.played, figure.better, t);
    }
  },
};
