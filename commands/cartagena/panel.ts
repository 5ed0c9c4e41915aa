import type { CartagenaFigure } from '../../renderer/cartagena/index.js';
import { type Button, button } from '../../src/chat/message.js';
import { heightOnPhone } from '../../src/chat/phone.js';
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { foresee, legalActions } from '../../src/games/cartagena/moves.js';
import { ACTIONS_PER_TURN, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import { crewSize } from '../../src/games/cartagena/tunnel.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at } from '../../src/lists.js';
import { ok, type Result, refuse } from '../../src/result.js';
import type { GameIntent } from '../../src/tables/game-intent.js';
import type { Translate } from '../../src/text/translate.js';
import type { Panel, PanelSituation, TextContext } from '../any-game/game-module.js';
import { HINT_MARK, lines, smallPrint } from '../shared/words.js';
import { keptRows, keptText, playLine, WHOLE_LINE } from './kept-line.js';
import { asMover } from './line.js';
import { codeOf, moveRows, movesOf } from './move-controls.js';
import { handText, markedLabel, narrateBriefly, openHands, promptOf } from './words.js';

type CartagenaPanel = Panel<Cartagena, CartagenaFigure>;

const CONFIRMED = '!';
const CHANGE = 'change';

function actionOf(view: CartagenaView, code: string): CartagenaAction | undefined {
  return legalActions(view).find((action) => codeOf(view, action) === code);
}

export function press(code: string, view: CartagenaView): Result<GameIntent<Cartagena>> {
  if (code === CHANGE) return ok({ draft: null });
  if (code.startsWith(WHOLE_LINE)) return playLine(code, view);
  const confirmed = code.startsWith(CONFIRMED);
  const action = actionOf(view, confirmed ? code.slice(CONFIRMED.length) : code);
  if (!action) return refuse('table-out-of-date');
  const actions = { play: [action] };
  return ok(confirmed || !foresee(view, [action]).endsTurn ? actions : { draft: code, confirms: actions });
}

export function panel(
  view: CartagenaView,
  { draft, plan, suggested, room = Infinity, mayAlwaysUndo = false }: PanelSituation<Cartagena>,
  textContext: TextContext,
): CartagenaPanel {
  const { t } = textContext;
  const previewed = draft === null ? undefined : actionOf(view, draft);
  if (previewed) return preview(view, previewed, t);

  const actions = legalActions(view);
  const mustPass = view.actionsTaken === 0 && actions[0]?.do === 'end';
  const isAtStart = at(view.pirates, view.turn).every((space) => space === ENTRANCE);
  const isLast = view.actionsTaken === ACTIONS_PER_TURN - 1;
  const text = lines(
    isAtStart && !mayAlwaysUndo && t('cartagena-prompt-aim', { crew: crewSize(view) }),
    openHands(view, textContext),
    promptOf(view, t),
    mustPass && t('cartagena-prompt-pass'),
    smallPrint(isLast && !mayAlwaysUndo && t('cartagena-prompt-last')),
  );
  const kept = suggested ? [] : keptRows(view, plan, t);
  const layout = {
    room: room - heightOnPhone(text, ...kept),
    suggested,
    warns: !mayAlwaysUndo && !isLast,
    codeFor: (action: CartagenaAction) => codeOf(view, action),
  };
  return {
    text,
    rows: [...kept, ...moveRows(view, layout, t)],
    lastRowStart: actions.at(-1)?.do === 'end' ? endButton(mustPass, suggested, t) : undefined,
  };
}

/** While a hint is shown, only the button of its step is green. */
function endButton(mustPass: boolean, suggested: CartagenaAction | null, t: Translate): Button {
  const label = t(mustPass ? 'cartagena-button-pass' : 'cartagena-button-end');
  if (suggested?.do === 'end') return button(`${HINT_MARK} ${label}`, 'end', 'success');
  return button(label, 'end', suggested ? undefined : 'success');
}

/** For a player who is waiting: their hand, and the moves that they would have if it were their turn. */
export function offTurn(view: CartagenaView, textContext: TextContext, plan: readonly string[] = []): string {
  const { t } = textContext;
  const own = asMover(view);
  const { usual, back } = movesOf(own);
  const moves = narrateBriefly(
    [...usual, ...back].map(({ event }) => event),
    t,
  );
  return lines(
    handText(own.hands[own.turn] ?? [], t),
    openHands(view, textContext),
    moves && t('cartagena-off-turn', { moves }),
    keptText(view, plan, t),
  );
}

function preview(view: CartagenaView, action: CartagenaAction, t: Translate): CartagenaPanel {
  const after = foresee(view, [action]);
  const [event] = after.events;
  const question = after.view.winner === null ? 'cartagena-confirm-last' : 'cartagena-confirm-win';
  return {
    text: event
      ? t(question, { action: markedLabel(event, t) })
      : t('cartagena-confirm-end', { left: ACTIONS_PER_TURN - view.actionsTaken }),
    rows: [
      [
        button(t('cartagena-button-confirm'), CONFIRMED + codeOf(view, action), 'success'),
        button(t('cartagena-button-change'), CHANGE),
      ],
    ],
    picture: event && { scene: { view: after.view, events: after.events } },
  };
}
