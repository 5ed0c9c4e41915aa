import { timestamp } from '../../../src/chat/markup.js';
import { type Message, message } from '../../../src/chat/message.js';
import { at } from '../../../src/lists.js';
import { isWaitingOn, turnOf } from '../../../src/tables/table.js';
import type { Subcommand } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { control, PAGE, pageOf } from '../../shared/controls.js';
import { homeButton, newCommands, ownTables } from '../../table/find-table.js';
import { textContextOf } from '../../table/player-names.js';
import { playButton, TABLES_PER_PAGE, tableLine } from '../../table/table-list.js';
import { byUrgency, type OwnTable } from '../../table/urgency.js';

function stateOf({ t, request }: Context, { table, needsUser }: OwnTable): string {
  if (table.match && table.status === 'lobby') return t(needsUser ? 'list-your-choice' : 'list-choosing');
  if (needsUser && table.status === 'dormant') return t('list-dormant');
  if (table.status !== 'playing') return t(`status-${table.status}`);
  if (needsUser) return t(isWaitingOn(table, request.user.id) ? 'list-your-turn' : 'list-seat-kept');
  return t('board-to-play', { name: at(textContextOf(table, t).names, turnOf(table)) });
}

function entryText(context: Context, entry: OwnTable): string {
  const due = entry.deadline ? ` · ⏰ ${timestamp(entry.deadline, 'R')}` : '';
  return `${tableLine(context, entry.table, context.request.user.id)}\n  ${stateOf(context, entry)}${due}`;
}

async function listTables(context: Context, page = 0): Promise<Message> {
  const { t } = context;
  const entries = await byUrgency(context, await ownTables(context, 'open'));
  if (entries.length === 0)
    return message(t('list-empty', { commands: newCommands(context.gameModules) }), [homeButton(t)]);

  const { shown, buttons } = pageOf(t, entries, TABLES_PER_PAGE, page, listControl.id);
  return message(
    t('list-heading', {
      count: entries.length,
      waiting: entries.filter(({ needsUser }) => needsUser).length,
    }),
    ...shown.map((entry) => entryText(context, entry)),
    shown.filter(({ needsUser }) => needsUser).map(({ table }) => playButton(table, t)),
    buttons,
  );
}

export const listControl = control('list', [PAGE], listTables);

export const list: Subcommand = {
  controls: [listControl],
  name: 'list',
  description: 'command-game-list',
  run: (context) => listTables(context, 0),
};
