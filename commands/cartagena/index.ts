import { type CartagenaFigure, cartagenaPainter } from '../../renderer/cartagena/index.js';
import { cartagena } from '../../src/games/cartagena/index.js';
import { MODES } from '../../src/games/cartagena/pieces.js';
import { puzzleOn } from '../../src/games/cartagena/puzzles.js';
import { crewSize, piratesAboard } from '../../src/games/cartagena/tunnel.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { usualLength } from '../../src/games/cartagena/usual-length.js';
import { at } from '../../src/lists.js';
import type { GameModule } from '../any-game/game-module.js';
import { boardText } from './board-text.js';
import { commands } from './commands.js';
import { exercises } from './exercises.js';
import { hint } from './hint.js';
import { lessons } from './lessons.js';
import { newOptions, otherLengths, readOptions, title } from './options.js';
import { offTurn, panel, press } from './panel.js';
import { review } from './review.js';
import { planner } from './try-moves.js';
import { boardCaption, handText, narrate, narrateBriefly } from './words.js';

export const gameModule: GameModule<Cartagena, CartagenaFigure> = {
  url: import.meta.url,
  game: cartagena,
  painter: cartagenaPainter,

  description: 'cartagena-command',
  newOptions,
  readOptions,
  showcase: MODES.map((mode) => ({ mode })),
  otherLengths,
  commands,

  title,
  usualLength,
  narrate,
  narrateBriefly,
  recapsRivalsOnly: true,
  boardText,
  boardCaption,
  standing: (view, seat, t) =>
    t('cartagena-standing', { aboard: piratesAboard(at(view.pirates, seat)), crew: crewSize(view) }),
  score: (view, seats, t) =>
    t('score-aboard', { score: seats.map((seat) => piratesAboard(at(view.pirates, seat))).join('–') }),
  hand(view, { t }) {
    const cards = view.seat === null ? null : view.hands[view.seat];
    if (!cards) return null;
    return {
      text: handText(cards, t),
      pictures: [{ figure: { kind: 'hand', cards } }],
      secret: view.mode === 'jamaica',
    };
  },

  panel,
  press,
  planner,
  whyNoUndo: 'cartagena-no-undo',
  offTurn,
  lessons,
  exercises,
  puzzle: puzzleOn,
  hint,
  review,
};
