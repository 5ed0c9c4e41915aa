import type { CartagenaFigure } from '../../renderer/cartagena/index.js';
import { BUDGETS } from '../../src/chat/limits.js';
import { button } from '../../src/chat/message.js';
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { foresee, legalActions, reveals } from '../../src/games/cartagena/moves.js';
import { ACTIONS_PER_TURN, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at } from '../../src/lists.js';
import { ok, type Result, refuse } from '../../src/result.js';
import type { GameIntent } from '../../src/tables/intents.js';
import type { Translate } from '../../src/text/translate.js';
import type { Panel, PanelSituation, TextContext } from '../shared/game-module.js';
import { lines, smallPrint, unbroken } from '../shared/words.js';
import { codeOf, FINAL_MARK, moveRows, movesOf, shortLabel } from './move-controls.js';
import { actionLabel, handText } from './words.js';

type CartagenaPanel = Panel<Cartagena, CartagenaFigure>;

const CONFIRMED = '!';
const CHANGE = 'change';

function actionOf(view: CartagenaView, code: string): CartagenaAction | undefined {
  return legalActions(view).find((action) => codeOf(view, action) === code);
}

export function press(code: string, view: CartagenaView): Result<GameIntent<Cartagena>> {
  if (code === CHANGE) return ok({ draft: null });
  const confirmed = code.startsWith(CONFIRMED);
  const action = actionOf(view, confirmed ? code.slice(CONFIRMED.length) : code);
  if (!action) return refuse('table-out-of-date');
  const actions = { play: [action] };
  return ok(confirmed || !foresee(view, [action]).endsTurn ? actions : { draft: code, confirms: actions });
}

export function panel(
  view: CartagenaView,
  { draft }: PanelSituation<Cartagena>,
  { t }: TextContext,
): CartagenaPanel {
  const previewed = draft === null ? undefined : actionOf(view, draft);
  if (previewed) return preview(view, previewed, t);
  const actions = legalActions(view);
  const mustPass = view.actionsTaken === 0 && actions[0]?.do === 'end';
  const end = button(t(mustPass ? 'cartagena-button-pass' : 'cartagena-button-end'), 'end', 'success');
  const isLast = view.actionsTaken === ACTIONS_PER_TURN - 1;
  const hasFinalMove = actions.some((action) => action.do === 'back' && reveals(view, action));
  return {
    text: lines(
      at(view.pirates, view.turn).every((space) => space === ENTRANCE) && t('cartagena-prompt-aim'),
      t(isLast ? 'cartagena-prompt-last' : 'cartagena-prompt', {
        action: view.actionsTaken + 1,
        actions: ACTIONS_PER_TURN,
      }),
      handText(view.hands[view.turn] ?? [], t),
      mustPass && t('cartagena-prompt-pass'),
      smallPrint(hasFinalMove && t('cartagena-prompt-final', { mark: FINAL_MARK })),
    ),
    rows: moveRows(view, BUDGETS.panelComponents, t),
    lastRowStart: actions.at(-1)?.do === 'end' ? end : undefined,
  };
}

/** For a player who is waiting: their hand, and the moves that they would have if it were their turn. */
export function offTurn(view: CartagenaView, { t }: TextContext): string {
  const turn = view.seat ?? view.turn;
  const { usual, back } = movesOf({ ...view, turn, actionsTaken: 0 });
  const moves = [...usual, ...back].map((move) => unbroken(shortLabel(move, t))).join(' · ');
  return lines(handText(view.hands[turn] ?? [], t), moves && t('cartagena-off-turn', { moves }));
}

function preview(view: CartagenaView, action: CartagenaAction, t: Translate): CartagenaPanel {
  const after = foresee(view, [action]);
  const [event] = after.events;
  const question = after.view.winner === null ? 'cartagena-confirm-last' : 'cartagena-confirm-win';
  return {
    text: event
      ? t(question, { action: actionLabel(event, t) })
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
