import type { CartagenaFigure } from '../../renderer/cartagena/index.js';
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { foresee } from '../../src/games/cartagena/moves.js';
import type { CartagenaOptions } from '../../src/games/cartagena/options.js';
import { crewSizeOf } from '../../src/games/cartagena/options.js';
import { ENTRANCE, FULL_CREW, SYMBOLS } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import type { Page } from '../any-game/game-module.js';
import { lines } from '../shared/words.js';

/** Indexes into `SYMBOLS`, with skulls on 12, 17 and 23 as the worked example has them. */
export const TUNNEL = [...'012345543210351402425103204153130524'].map((digit) => at(SYMBOLS, Number(digit)));
const RED = 0;
const YELLOW = 2;

/** A picture of one action, with only these pirates in the tunnel. It shows the spaces `from` to `to`. */
function example(inTunnel: number[][], turn: number, action: CartagenaAction, from: number, to: number) {
  const before: CartagenaView = {
    is: 'view',
    seat: turn,
    turn,
    winner: null,
    mode: 'jamaica',
    tunnel: TUNNEL,
    pirates: inTunnel.map((spaces) => [...range(FULL_CREW - spaces.length).map(() => ENTRANCE), ...spaces]),
    hands: inTunnel.map(() => ['skull']),
    handSizes: inTunnel.map(() => 1),
    row: [],
    deckSize: 99,
    discards: [],
    actionsTaken: 0,
  };
  const { view, events } = foresee(before, [action]);
  const figure: CartagenaFigure = { kind: 'lesson', view, events, from, to };
  return { figure };
}

export function lessons(options: CartagenaOptions, t: Translate): Page<Cartagena, CartagenaFigure>[] {
  return [
    {
      text: lines(t('cartagena-lesson-aim', { crew: crewSizeOf(options) }), t('cartagena-lesson-forward')),
      pictures: [example([[12], [17], [9]], YELLOW, { do: 'forward', card: 'skull', from: 9 }, 9, 23)],
    },
    {
      text: lines(
        t('cartagena-lesson-back'),
        t(`cartagena-lesson-${options.mode}`),
        t('cartagena-lesson-back-example'),
      ),
      pictures: [example([[8], [6], [6]], RED, { do: 'back', from: 8 }, 5, 9)],
    },
  ];
}
