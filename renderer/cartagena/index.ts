import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import type { Card } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import type { Seat } from '../../src/games/game.js';
import { blankSheet } from '../layers.js';
import type { Painter, Scene } from '../painter.js';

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
  /** `progress` is per seat and per round, from 0 to 1; `marks` are the rounds to flag as 1, 2 and 3. */
  | {
      readonly kind: 'race';
      readonly progress: readonly (readonly number[])[];
      readonly marks: readonly number[];
      readonly seat: Seat;
    }
  | { readonly kind: 'comparison'; readonly played: Scene<Cartagena>; readonly better: Scene<Cartagena> };

export const cartagenaPainter: Painter<Cartagena, CartagenaFigure> = {
  board: () => ({ canvas: blankSheet(100, 100).canvas, alt: 'Cartagena' }),
  figure: ({ kind }) => ({ canvas: blankSheet(100, 100).canvas, alt: kind }),
};
