import type { CartagenaFigure } from '../../renderer/cartagena/index.js';
import { type Button, button } from '../../src/chat/message.js';
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { foresee, legalActions, reveals } from '../../src/games/cartagena/moves.js';
import { ACTIONS_PER_TURN, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import { crewSize } from '../../src/games/cartagena/tunnel.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at } from '../../src/lists.js';
import { ok, type Result, refuse } from '../../src/result.js';
import type { GameIntent } from '../../src/tables/game-intent.js';
import type { Translate } from '../../src/text/translate.js';
import type { Panel, PanelSituation, TextContext } from '../any-game/game-module.js';
import { HINT_MARK, lines, smallPrint, unbroken } from '../shared/words.js';
import { seatEmoji } from '../table/player-names.js';
import { codeOf, FINAL_MARK, moveRows, movesOf } from './move-controls.js';
import { actionLabel, handText, shortHand, shortLabel } from './words.js';

type CartagenaPanel = Panel<Cartagena, CartagenaFigure>;

const CONFIRMED = '!';
const CHANGE = 'change';
/** With more rows of moves than these, a small phone does not show the whole board, so labels are brief. */
const ROWS_IN_VIEW = 4;
const ROWS_BESIDE_A_HINT = 2;
/** The most rows of brief labels, counting the menu. Fewer rows fit when the panel has more text. */
const BRIEF_ROWS = { atFirst: 5, midTurn: 4, besideAHint: 3 };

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
  { draft, suggested, mayAlwaysUndo = false }: PanelSituation<Cartagena>,
  { t }: TextContext,
): CartagenaPanel {
  const previewed = draft === null ? undefined : actionOf(view, draft);
  if (previewed) return preview(view, previewed, t);
  const actions = legalActions(view);
  const mustPass = view.actionsTaken === 0 && actions[0]?.do === 'end';
  const prompt = t('cartagena-prompt', { action: view.actionsTaken + 1, actions: ACTIONS_PER_TURN });
  const layout = { suggested, marksFinal: !mayAlwaysUndo };
  const full = moveRows(view, { ...layout, lines: Number.POSITIVE_INFINITY, isBrief: false }, t);
  // The open hands of three rivals or more take the room of a row.
  const rowsLost = Number(view.mode === 'tortuga' && view.hands.length > 3);
  const isBrief = full.length > (suggested ? ROWS_BESIDE_A_HINT : ROWS_IN_VIEW) - rowsLost;
  const room = suggested
    ? BRIEF_ROWS.besideAHint
    : view.actionsTaken > 0
      ? BRIEF_ROWS.midTurn
      : BRIEF_ROWS.atFirst;
  const isAtStart = at(view.pirates, view.turn).every((space) => space === ENTRANCE);
  return {
    text: lines(
      isAtStart && !mayAlwaysUndo && t('cartagena-prompt-aim', { crew: crewSize(view) }),
      `${prompt} · ${shortHand(view.hands[view.turn] ?? [], t)}`,
      mustPass && t('cartagena-prompt-pass'),
      openHands(view, t),
      smallPrint(
        mayAlwaysUndo ? isBrief && t('cartagena-prompt-brief') : footnote(view, actions, isBrief, t),
      ),
    ),
    rows: isBrief ? moveRows(view, { ...layout, lines: room - rowsLost, isBrief }, t) : full,
    lastRowStart: actions.at(-1)?.do === 'end' ? endButton(mustPass, suggested, t) : undefined,
  };
}

/** Says beforehand what cannot be undone, and how to read a brief label. */
function footnote(view: CartagenaView, actions: readonly CartagenaAction[], isBrief: boolean, t: Translate) {
  if (view.actionsTaken === ACTIONS_PER_TURN - 1) return t('cartagena-prompt-last');
  const back = actions.filter((action) => action.do === 'back');
  const final = back.filter((action) => reveals(view, action));
  if (!isBrief) return final.length > 0 && t('cartagena-prompt-final', { mark: FINAL_MARK });
  if (final.length === 0) return back.length > 0 && t('cartagena-prompt-brief');
  return t(
    final.length === back.length ? 'cartagena-prompt-brief-final' : 'cartagena-prompt-brief-two-final',
  );
}

/** While a hint is shown, only the button of its step is green. */
function endButton(mustPass: boolean, suggested: CartagenaAction | null, t: Translate): Button {
  const label = t(mustPass ? 'cartagena-button-pass' : 'cartagena-button-end');
  if (suggested?.do === 'end') return button(`${HINT_MARK} ${label}`, 'end', 'success');
  return button(label, 'end', suggested ? undefined : 'success');
}

/** The other seats' cards in Tortuga, by their marks alone, so that two fit in a line. */
function openHands({ hands, seat: own }: CartagenaView, t: Translate): string | null {
  const open = hands.flatMap((hand, seat) =>
    hand && seat !== own ? [unbroken(`${seatEmoji(seat)} ${shortHand(hand, t)}`)] : [],
  );
  return smallPrint(open.join(' · '));
}

/** For a player who is waiting: their hand, and the moves that they would have if it were their turn. */
export function offTurn(view: CartagenaView, { t }: TextContext): string {
  const turn = view.seat ?? view.turn;
  const { usual, back } = movesOf({ ...view, turn, actionsTaken: 0 });
  const moves = [...usual, ...back].map(({ event }) => unbroken(shortLabel(event, t))).join(' · ');
  return lines(
    handText(view.hands[turn] ?? [], t),
    openHands(view, t),
    moves && t('cartagena-off-turn', { moves }),
  );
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
