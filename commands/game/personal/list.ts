import { channelUrl, timestamp } from '../../../src/chat/markup.js';
import { type Button, type Message, message } from '../../../src/chat/message.js';
import { at, chunks } from '../../../src/lists.js';
import { isWaitingOn, type Table, turnOf } from '../../../src/tables/table.js';
import type { Subcommand } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { controlButton, pager } from '../../shared/controls.js';
import { newCommands, ownTables } from '../../shared/find-table.js';
import { textContextOf } from '../../shared/player-names.js';
import { placeName, shortTableName, tableTitle } from '../../shared/table-names.js';
import { byUrgency, type OwnTable } from '../../shared/urgency.js';

const TABLES_PER_PAGE = 5;

function stateOf({ t, request }: Context, { table, needsUser }: OwnTable): string {
  if (needsUser && table.status === 'dormant') return t('list-dormant');
  if (table.status !== 'playing') return t(`status-${table.status}`);
  if (needsUser) return t(isWaitingOn(table, request.user.id) ? 'list-your-turn' : 'list-seat-kept');
  return t('board-to-play', { name: at(textContextOf(table, t).names, turnOf(table)) });
}

function entryText(context: Context, entry: OwnTable): string {
  const { table, deadline } = entry;
  const title = tableTitle(moduleOf(context, table), table, context.t);
  const due = deadline ? ` · ⏰ ${timestamp(deadline, 'R')}` : '';
  return `- [${title}](${channelUrl(table.place)}) · ${placeName(table)}\n  ${stateOf(context, entry)}${due}`;
}

function playButton({ t }: Context, table: Table): Button {
  const label = t(table.place.channelName ? 'button-play-in' : 'button-play-at', {
    table: shortTableName(table, t),
    number: table.number ?? 0,
  });
  return controlButton(label, { verb: 'turn', tableId: table.id }, 'primary');
}

export async function listTables(context: Context, page: number): Promise<Message> {
  const { t } = context;
  const entries = await byUrgency(context, await ownTables(context, 'open'));
  if (entries.length === 0) return message(t('list-empty', { commands: newCommands(context.gameModules) }));

  const pages = chunks(entries, TABLES_PER_PAGE);
  const number = Math.min(page, pages.length - 1);
  const shown = at(pages, number);
  return message(
    t('list-heading', {
      count: entries.length,
      waiting: entries.filter(({ needsUser }) => needsUser).length,
    }),
    ...shown.map((entry) => entryText(context, entry)),
    shown.filter(({ needsUser }) => needsUser).map(({ table }) => playButton(context, table)),
    pager(number, pages.length, [t('button-previous'), t('button-next')], (page) => ({ verb: 'list', page })),
  );
}

export const list: Subcommand = {
  name: 'list',
  description: 'command-game-list',
  run: (context) => listTables(context, 0),
};
