import { BUDGETS } from '../../../src/chat/limits.js';
import { channelUrl, timestamp } from '../../../src/chat/markup.js';
import { type Button, type Message, message } from '../../../src/chat/message.js';
import { at, chunks } from '../../../src/lists.js';
import { isWaitingOn, type Table, turnOf } from '../../../src/tables/table.js';
import { clip } from '../../../src/text/user-text.js';
import type { Subcommand } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { controlButton, pager } from '../../shared/controls.js';
import { newCommands, ownTables } from '../../shared/find-table.js';
import { placeName, textContextOf } from '../../shared/words.js';

const TABLES_PER_PAGE = 5;

interface Entry {
  readonly table: Table;
  readonly waiting: boolean;
  readonly deadline: number | null;
}

function byUrgency(one: Entry, other: Entry): number {
  const dueAt = ({ deadline }: Entry) => deadline ?? Number.MAX_SAFE_INTEGER;
  return (
    Number(other.waiting) - Number(one.waiting) ||
    dueAt(one) - dueAt(other) ||
    one.table.id.localeCompare(other.table.id)
  );
}

function stateOf({ t }: Context, { table, waiting }: Entry): string {
  if (table.status !== 'playing') return t(`status-${table.status}`);
  return waiting
    ? t('list-your-turn')
    : t('board-to-play', { name: at(textContextOf(table, t).names, turnOf(table)) });
}

function entryText(context: Context, entry: Entry): string {
  const { table, deadline } = entry;
  const title = moduleOf(context, table).title(table.options, context.t);
  const due = deadline ? ` · ⏰ ${timestamp(deadline, 'R')}` : '';
  return `- [${title}](${channelUrl(table.place)}) · ${placeName(table)}\n  ${stateOf(context, entry)}${due}`;
}

function playButton({ t }: Context, { id: tableId, place }: Table): Button {
  const channel = clip(place.channelName, BUDGETS.channelNameInLabel);
  return controlButton(t('button-play-in', { channel }), { verb: 'turn', tableId }, 'primary');
}

export async function listTables(context: Context, page: number): Promise<Message> {
  const { t, request, tables, reads } = context;
  const entries = await Promise.all(
    (await ownTables(context, 'open')).map(async (table) => ({
      table,
      waiting: isWaitingOn(table, request.user.id),
      deadline: await tables.deadline(table, reads),
    })),
  );
  if (entries.length === 0) return message(t('list-empty', { commands: newCommands(context.gameModules) }));

  const pages = chunks(entries.sort(byUrgency), TABLES_PER_PAGE);
  const number = Math.min(page, pages.length - 1);
  const shown = at(pages, number);
  return message(
    t('list-heading', { count: entries.length, waiting: entries.filter(({ waiting }) => waiting).length }),
    ...shown.map((entry) => entryText(context, entry)),
    shown.filter(({ waiting }) => waiting).map(({ table }) => playButton(context, table)),
    pager(number, pages.length, [t('button-previous'), t('button-next')], (page) => ({ verb: 'list', page })),
  );
}

export const list: Subcommand = {
  name: 'list',
  description: 'command-game-list',
  run: (context) => listTables(context, 0),
};
