// The line that a player kept from trying moves, as their panel shows and plays it.

import { button } from '../../src/chat/message.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import type { Result } from '../../src/result.js';
import { ok, refuse } from '../../src/result.js';
import type { GameIntent } from '../../src/tables/game-intent.js';
import type { Translate } from '../../src/text/translate.js';
import type { PanelRow } from '../any-game/game-module.js';
import { smallPrint } from '../shared/words.js';
import { asCode, asWords, describeLine, readLine, writeLine } from './line.js';
import { wayOf } from './words.js';

const KEPT_MARK = '📌';
/** Starts the code of the button that plays a whole line. */
export const WHOLE_LINE = 'line,';

/** Null if no line is kept. */
export function keptText(view: CartagenaView, plan: readonly string[], t: Translate): string | null {
  if (plan.length === 0) return null;
  const line = readLine(view, plan, asWords);
  return `${KEPT_MARK} ${line ? t('cartagena-kept', { moves: describeLine(line, t) }) : t('cartagena-kept-broken')}`;
}

/** At the start of a turn: the kept line, and its button if each move still lands where it did. */
export function keptRows(view: CartagenaView, plan: readonly string[], t: Translate): PanelRow[] {
  const caption = view.actionsTaken === 0 && smallPrint(keptText(view, plan, t));
  if (!caption) return [];
  const line = readLine(view, plan, asWords);
  if (!line) return [caption];
  const ways = line.events.map((event) =>
    event.type === 'pass' ? t('cartagena-button-pass') : wayOf(event),
  );
  const code = WHOLE_LINE + writeLine(line, asCode).join();
  return [caption, [button(`${KEPT_MARK} ${ways.join(' · ')}`, code, 'success')]];
}

export function playLine(code: string, view: CartagenaView): Result<GameIntent<Cartagena>> {
  const line = readLine(view, code.slice(WHOLE_LINE.length).split(','), asCode);
  return line ? ok({ play: line.actions }) : refuse('table-out-of-date');
}
