import type { VoyageFigure } from '../../renderer/voyage/figures/types.js';
import { voyagePainter } from '../../renderer/voyage/index.js';
import { voyage } from '../../src/games/voyage/index.js';
import { rulesetOf } from '../../src/games/voyage/options.js';
import type { Voyage } from '../../src/games/voyage/types.js';
import { usualLength } from '../../src/games/voyage/usual-length.js';
import type { GameModule, Overview } from '../any-game/game-module.js';
import { boardCaption } from './board-caption.js';
import { boardText } from './board-text.js';
import { commands } from './commands.js';
import { hint } from './hint.js';
import { lessons } from './lessons.js';
import { lobby } from './lobby.js';
import { narrate, narrateBriefly, score, standing, summarise } from './narrate.js';
import { newOptions, readOptions, title } from './options.js';
import { describeOrder } from './orders.js';
import { illustrated } from './pages.js';
import { panel } from './panel.js';
import { planner } from './planner.js';
import { press } from './press.js';
import { review } from './review.js';
import { holdingText } from './ship-status.js';
import { shortcuts } from './shortcuts.js';

const overview: Overview<Voyage, VoyageFigure> = {
  label: 'voyage-button-world',
  backLabel: 'voyage-button-close-up',
  picture: (view) => ({ figure: { kind: 'world', view } }),
};

export const gameModule: GameModule<Voyage, VoyageFigure> = {
  url: import.meta.url,
  game: voyage,
  painter: voyagePainter,
  description: 'voyage-command',
  newOptions,
  readOptions,
  showcase: [{ variant: 'race' }, { variant: 'wind' }, { variant: 'expedition' }, { variant: 'cargo' }],
  commands,
  lobby,
  title,
  usualLength: (options) => usualLength(rulesetOf(options)),
  narrate,
  narrateBriefly,
  boardText,
  boardCaption,
  overview,
  summarise,
  standing,
  score,
  hand: (view, { t }) => ({
    ...illustrated(holdingText(view, t), { kind: 'holding', view, seat: view.seat ?? view.turn }),
    secret: false,
  }),
  describeOrder,
  panel,
  press,
  planner,
  shortcuts,
  lessons,
  hint,
  review,
};
