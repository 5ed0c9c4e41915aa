import { BUDGETS } from '../../../src/chat/limits.js';
import { channelMention, timestamp } from '../../../src/chat/markup.js';
import { button, type Message, message } from '../../../src/chat/message.js';
import { at } from '../../../src/lists.js';
import { checkMayJoin } from '../../../src/tables/permissions.js';
import { type Table, turnOf } from '../../../src/tables/table.js';
import { escapeMarkdown } from '../../../src/text/user-text.js';
import { seatsLine } from '../../announcements/lobby.js';
import { type Subcommand, textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { control, PAGE, pageOf } from '../../shared/controls.js';
import { newCommands } from '../../table/find-table.js';
import { namesOf } from '../../table/player-names.js';
import { TABLES_PER_PAGE } from '../../table/table-list.js';
import { shortTableName, tableTitle } from '../../table/table-names.js';
import { visibleTables } from '../../table/visible-tables.js';
import { join } from './join.js';

const SECTIONS = ['open', 'running', 'closed-seats'] as const;

interface Entry {
  readonly table: Table;
  readonly section: (typeof SECTIONS)[number];
  /** Since when it has been waiting, for players or for a move. */
  readonly since: number;
}

function entryOf({ request }: Context, table: Table, isBanned: boolean): Entry {
  const mayJoin = !isBanned && checkMayJoin(table, request.user.id).ok;
  const section = mayJoin ? 'open' : table.play ? 'running' : 'closed-seats';
  return { table, section, since: table.play?.clock?.startedAt ?? table.changedAt };
}

/** Lobbies come before free seats in running games, the newest first. Running games go by how long they have waited. */
function inListOrder(one: Entry, other: Entry): number {
  return (
    SECTIONS.indexOf(one.section) - SECTIONS.indexOf(other.section) ||
    Number(one.table.status !== 'lobby') - Number(other.table.status !== 'lobby') ||
    Number(one.table.status !== 'playing') - Number(other.table.status !== 'playing') ||
    (one.table.play ? one.since - other.since : other.since - one.since) ||
    one.table.id.localeCompare(other.table.id)
  );
}

function stateOf(context: Context, { table, section, since }: Entry): string {
  const { t } = context;
  if (!table.play) return seatsLine(table, t);
  const name = escapeMarkdown(at(namesOf(table, t), turnOf(table)), BUDGETS.nameInList);
  const awaited =
    table.status === 'playing'
      ? t('tables-awaited', { name, relative: timestamp(since, 'R') })
      : t(`status-${table.status}`);
  return section === 'open' ? `${t('tables-free-seat')} ${awaited}` : awaited;
}

function entryText(context: Context, entry: Entry, previous: Entry | undefined): string {
  const { t } = context;
  const { table, section } = entry;
  const heading = section === previous?.section ? '' : `**${t(`tables-section-${section}`)}**\n`;
  const title = tableTitle(moduleOf(context, table), table, t);
  return `${heading}- ${title} · ${channelMention(table.place.channelId)}\n  ${stateOf(context, entry)}`;
}

async function listServerTables(context: Context, page = 0): Promise<Message> {
  const { t, request, servers, slowTasks } = context;
  const { place } = request;
  if (place.serverId === null) return textReply(context, 'tables-in-dm');
  const found = await slowTasks.run(request, async () =>
    visibleTables(
      context,
      (await servers.openTables(place.serverId)).filter((table) => !table.channelDeleted),
    ),
  );
  if (!found) return textReply(context, 'request-one-at-a-time');
  if (found.length === 0) return message(t('tables-none', { commands: newCommands(context.gameModules) }));

  const isBanned = await servers.isBanned(place, request.user.id);
  const entries = found.map((table) => entryOf(context, table, isBanned)).sort(inListOrder);
  const { shown, buttons } = pageOf(t, entries, TABLES_PER_PAGE, page, tablesControl.id);
  const joinButton = ({ table }: Entry) =>
    button(t('button-join-table', { table: shortTableName(table, t) }), join.id(table), 'primary');
  return message(
    ...shown.map((entry, index) => entryText(context, entry, shown[index - 1])),
    shown.filter(({ section }) => section === 'open').map(joinButton),
    buttons,
  );
}

export const tablesControl = control('tables', [PAGE], listServerTables);

export const tables: Subcommand = {
  controls: [tablesControl],
  name: 'tables',
  description: 'command-game-tables',
  run: (context) => listServerTables(context, 0),
};
