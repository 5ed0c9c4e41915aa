// The parts of a list of one player's tables.

import { channelUrl } from '../../src/chat/markup.js';
import { type Button, button } from '../../src/chat/message.js';
import type { Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { type Context, moduleOf } from '../shared/context.js';
import { channelOf, placeName, shortTableName, tableTitle } from './table-names.js';
import { turnId } from './table-reply.js';

export const TABLES_PER_PAGE = 5;

export function tableLine(context: Pick<Context, 'gameModules' | 't'>, table: Table): string {
  const { t } = context;
  const title = tableTitle(moduleOf(context, table), table, t);
  const channel = channelOf(table);
  return `- ${channel ? `[${title}](${channelUrl(channel)})` : title} · ${placeName(table, t)}`;
}

export function playButton(table: Table, t: Translate): Button {
  const label = t(
    channelOf(table)?.channelName || table.number === null ? 'button-play-in' : 'button-play-at',
    {
      table: shortTableName(table, t),
      number: table.number ?? 0,
    },
  );
  return button(label, turnId(table), 'primary');
}
