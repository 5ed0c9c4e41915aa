// The private screen on which a player tries out a turn. Its codes are the steps so far, with commas between them.

import type { CartagenaFigure } from '../../renderer/cartagena/index.js';
import { button, message } from '../../src/chat/message.js';
import { roomBeside } from '../../src/chat/phone.js';
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { foresee, legalActions, reveals } from '../../src/games/cartagena/moves.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { MessageId } from '../../src/result.js';
import { ok, refuse } from '../../src/result.js';
import type { Planner, PlanScreen, TextContext } from '../any-game/game-module.js';
import { lines, smallPrint } from '../shared/words.js';
import { keptText } from './kept-line.js';
import { asCode, asMover, asWords, describeLine, type Line, readLine, writeLine } from './line.js';
import { moveRows } from './move-controls.js';
import { openHands, promptOf } from './words.js';

const KEEP = 'keep,';
const DROP = 'drop';

function endsAtHiddenDraw({ start, actions }: Line): boolean {
  const last = actions.at(-1);
  return last !== undefined && reveals(foresee(start, actions.slice(0, -1)).view, last);
}

/** Why the line cannot go on. Null if it can. */
function stopOf(line: Line): MessageId | null {
  if (line.view.winner !== null) return 'cartagena-try-wins';
  if (line.endsTurn) return 'cartagena-try-over';
  return endsAtHiddenDraw(line) ? 'cartagena-try-hidden' : null;
}

function screenOf(
  line: Line,
  isOwnTurn: boolean,
  plan: readonly string[],
  textContext: TextContext,
): PlanScreen<Cartagena, CartagenaFigure> {
  const { t } = textContext;
  const { view, events } = line;
  const steps = writeLine(line, asCode);
  const isFresh = steps.length === 0;
  const codeFor = (action: CartagenaAction) => [...steps, asCode(view, action)].join();
  const stop = stopOf(line);
  const text = lines(
    isFresh ? t('cartagena-try-start') : t('cartagena-try-so-far', { moves: describeLine(line, t) }),
    smallPrint(isFresh && !isOwnTurn && t('cartagena-try-off-turn')),
    smallPrint(isFresh && keptText(line.start, plan, t)),
    openHands(view, textContext),
    stop ? t(stop) : promptOf(view, t),
  );
  const mayEnd = !stop && legalActions(view).at(-1)?.do === 'end';
  const lastRow = [
    !isFresh && button(t('cartagena-button-keep'), KEEP + steps.join(), 'success'),
    mayEnd && button(t(isFresh ? 'cartagena-button-pass' : 'cartagena-button-end'), codeFor({ do: 'end' })),
    !isFresh && button(t('button-undo'), steps.slice(0, -1).join()),
    isFresh && plan.length > 0 && button(t('cartagena-button-drop'), DROP),
  ].filter((each) => each !== false);
  const room = roomBeside(message(text, [...lastRow, button(t('button-close-plan'), '')]));
  return {
    text,
    picture: { figure: { kind: 'trial', scene: { view, events, showsChoices: !stop } } },
    rows: stop ? [] : moveRows(view, { room, codeFor }, t),
    lastRow,
  };
}

export const planner: Planner<Cartagena, CartagenaFigure> = {
  // In mid-turn, Undo and the preview of the last action do the same, and the panel has no room for the button.
  label: (view) => (asMover(view).actionsTaken === 0 ? 'cartagena-button-try' : null),

  press(code, view, { plan }, textContext) {
    if (code === DROP) return ok({ keep: [], note: { code: 'cartagena-kept-dropped' } });
    const keeps = code.startsWith(KEEP);
    const steps = keeps ? code.slice(KEEP.length) : code;
    const line = readLine(view, code === '' ? [] : steps.split(','), asCode);
    if (!line) return refuse('cartagena-try-stale');
    const isOwnTurn = view.seat === view.turn;
    if (!keeps) return ok(screenOf(line, isOwnTurn, plan, textContext));
    const note = isOwnTurn ? 'cartagena-kept-now' : 'cartagena-kept-for-later';
    return ok({ keep: writeLine(line, asWords), note: { code: note } });
  },
};
