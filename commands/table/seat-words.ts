import type { Seat } from '../../src/games/game.js';
import type { Table } from '../../src/tables/shape.js';
import type { Translate } from '../../src/text/translate.js';
import { checkedMessageId } from '../../src/text/translate.js';
import { clip } from '../../src/text/user-text.js';
import type { TextContext } from '../any-game/game-module.js';
import { markedName, namesOf, seatEmoji } from './player-names.js';

/** With a name of this length, a phone still has room in its line for a usual hand. */
const SHORT_NAME = 22;

/** For texts that give each seat one line. */
export function shortTextContextOf(table: Table, t: Translate): TextContext {
  return { t, names: namesOf(table, t).map((name, seat) => markedName(clip(name, SHORT_NAME), seat)) };
}

/** "You are 🔴 Red". */
export function colourLine(seat: Seat, t: Translate): string {
  return t('panel-colour', { mark: seatEmoji(seat), colour: t(checkedMessageId(`colour-${seat}`)) });
}
