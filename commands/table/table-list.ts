// The parts of a list of one player's tables.

import { BUDGETS } from '../../src/chat/limits.js';
import { channelUrl } from '../../src/chat/markup.js';
import { type Button, button } from '../../src/chat/message.js';
import { at, range } from '../../src/lists.js';
import type { Table } from '../../src/tables/table.js';
import { seatOf, viewOf } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { escapeMarkdown } from '../../src/text/user-text.js';
import { type Context, moduleOf } from '../shared/context.js';
import { lines } from '../shared/words.js';
import { namesOf } from './player-names.js';
import { channelOf, placeName, shortTableName, tableTitle } from './table-names.js';
import { turnId } from './table-reply.js';

export const TABLES_PER_PAGE = 5;

/**
 * What tells one game from another: "Bob, Cat · 3–2–0 aboard". The reader's own score comes first, and their name is
 * left out. `written` makes a name safe for where the text goes.
 */
export function rivalsAndScore(
  context: Pick<Context, 'gameModules' | 't'>,
  table: Table,
  readerId: string | null,
  written: (name: string, limit: number) => string = escapeMarkdown,
): string {
  const { t } = context;
  const own = readerId === null ? null : seatOf(table, readerId);
  const rivals = range(table.players.length).filter((seat) => seat !== own);
  const names = namesOf(table, t);
  const limit = Math.floor(BUDGETS.rivalsInList / Math.max(2, rivals.length));
  const seats = own === null ? rivals : [own, ...rivals];
  const score = table.play && moduleOf(context, table).score?.(viewOf(table, null), seats, t);
  return [rivals.map((seat) => written(at(names, seat), limit)).join(', '), score]
    .filter(Boolean)
    .join(' · ');
}

export function tableLine(
  context: Pick<Context, 'gameModules' | 't'>,
  table: Table,
  readerId: string,
): string {
  const { t } = context;
  const title = tableTitle(moduleOf(context, table), table, t);
  const channel = channelOf(table);
  const rivals = rivalsAndScore(context, table, readerId);
  return lines(
    `- ${channel ? `[${title}](${channelUrl(channel)})` : title} · ${placeName(table, t)}`,
    rivals && `  ${t('list-against', { rivals })}`,
  );
}

export function playButton(table: Table, t: Translate): Button {
  if (table.place.serverId === null) return button(t('button-play-direct'), turnId(table), 'primary');
  const label = t(
    channelOf(table)?.channelName || table.number === null ? 'button-play-in' : 'button-play-at',
    {
      table: shortTableName(table, t),
      number: table.number ?? 0,
    },
  );
  return button(label, turnId(table), 'primary');
}
