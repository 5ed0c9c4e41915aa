import { BUDGETS } from '../../../src/chat/limits.js';
import { channelMention, timestamp } from '../../../src/chat/markup.js';
import type { Button } from '../../../src/chat/message.js';
import { button, type Message, message } from '../../../src/chat/message.js';
import { at } from '../../../src/lists.js';
import type { MessageId } from '../../../src/result.js';
import { checkMayJoin } from '../../../src/tables/permissions.js';
import { type Table, turnOf } from '../../../src/tables/table.js';
import { escapeMarkdown } from '../../../src/text/user-text.js';
import { seatsLine } from '../../announcements/lobby.js';
import type { Listed } from '../../shared/command.js';
import { type Subcommand, textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { control, PAGE, pageOf } from '../../shared/controls.js';
import { visibleTables } from '../../shared/visible-tables.js';
import { homeButton, newCommands } from '../../table/find-table.js';
import { namesOf } from '../../table/player-names.js';
import { rivalsAndScore, TABLES_PER_PAGE } from '../../table/table-list.js';
import { shortTableName, tableTitle } from '../../table/table-names.js';
import { board } from '../playing/board.js';
import { join } from './join.js';

const SECTIONS = ['open', 'running', 'closed-seats'] as const;

interface Entry {
  readonly table: Table;
  readonly section: (typeof SECTIONS)[number];
  readonly isInvited: boolean;
  /** Since when it has been waiting, for players or for a move. */
  readonly since: number;
}

function entryOf({ request }: Context, table: Table, isBanned: boolean): Entry {
  const mayJoin = !isBanned && checkMayJoin(table, request.user.id).ok;
  const section = mayJoin ? 'open' : table.play ? 'running' : 'closed-seats';
  const isInvited = mayJoin && table.invited.includes(request.user.id);
  return { table, section, isInvited, since: table.play?.clock?.startedAt ?? table.changedAt };
}

/** Invitations come first, and lobbies before free seats in running games, the newest first. Running games go by how long they have waited. */
function inListOrder(one: Entry, other: Entry): number {
  return (
    SECTIONS.indexOf(one.section) - SECTIONS.indexOf(other.section) ||
    Number(other.isInvited) - Number(one.isInvited) ||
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
  const state = section === 'open' ? `${t('tables-free-seat')} ${awaited}` : awaited;
  return `${rivalsAndScore(context, table, null)}\n  ${state}`;
}

function entryText(context: Context, entry: Entry, previous: Entry | undefined): string {
  const { t } = context;
  const { table, section } = entry;
  const heading = section === previous?.section ? '' : `**${t(`tables-section-${section}`)}**\n`;
  const title = tableTitle(moduleOf(context, table), table, t);
  return `${heading}- ${title} · ${channelMention(table.place.channelId)}\n  ${stateOf(context, entry)}`;
}

/** The server's tables that the user may see, in order. Null if the user is still waiting for other slow work. */
export async function serverEntries(context: Context): Promise<Entry[] | null> {
  const { request, servers, slowTasks } = context;
  const { place } = request;
  if (place.serverId === null) return [];
  return slowTasks.run(request, async () => {
    const open = (await servers.openTables(place.serverId)).filter((table) => !table.channelDeleted);
    const isBanned = await servers.isBanned(place, request.user.id);
    return (await visibleTables(context, open))
      .map((table) => entryOf(context, table, isBanned))
      .sort(inListOrder);
  });
}

/** What other features have for the user to join. */
export async function offeredToJoin(context: Context): Promise<Listed[]> {
  return (await Promise.all(context.offers.map(({ toJoin }) => toJoin?.(context) ?? []))).flat();
}

async function listServerTables(context: Context, page = 0): Promise<Message> {
  const { t, request } = context;
  if (request.place.serverId === null) return textReply(context, 'tables-in-dm');
  const entries = await serverEntries(context);
  if (!entries) return textReply(context, 'request-one-at-a-time');
  const items = [...(await offeredToJoin(context)), ...entries];
  if (items.length === 0)
    return message(t('tables-none', { commands: newCommands(context.gameModules) }), [homeButton(t)]);

  const { shown, buttons } = pageOf(t, items, TABLES_PER_PAGE, page, tablesControl.id);
  const offered = shown.filter((item) => 'button' in item);
  const tables = shown.filter((item) => 'table' in item);
  const buttonsIn = (
    wanted: Entry['section'],
    label: MessageId,
    { id }: typeof join,
    style?: Button['style'],
  ) =>
    tables.flatMap(({ table, section }) =>
      section === wanted ? button(t(label, { table: shortTableName(table, t) }), id(table), style) : [],
    );
  return message(
    ...offered.map(({ text }) => `- ${text}`),
    ...tables.map((entry, index) => entryText(context, entry, tables[index - 1])),
    [...offered.map((item) => item.button), ...buttonsIn('open', 'button-join-table', join, 'primary')],
    buttonsIn('running', 'button-watch-table', board),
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
