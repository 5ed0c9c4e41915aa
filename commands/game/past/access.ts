// Who may see a past game. A list shows only these games, and each of its controls asks again.

import type { Message } from '../../../src/chat/message.js';
import { checkMayShowRecord } from '../../../src/tables/permissions.js';
import { playerIdsOf, type StartedTable, type Table } from '../../../src/tables/table.js';
import { textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { visibleTables } from '../../shared/visible-tables.js';

/** The games that the user played in, wherever that was, and those of this server whose table they can see. */
export async function visibleGames<T extends Table>(context: Context, tables: readonly T[]): Promise<T[]> {
  const { place, user } = context.request;
  const isOwn = (table: Table) => playerIdsOf(table).includes(user.id);
  const others = tables.filter(
    (table) => !isOwn(table) && place.serverId !== null && table.place.serverId === place.serverId,
  );
  const seen = new Set(await visibleTables(context, others));
  return tables.filter((table) => isOwn(table) || seen.has(table));
}

export async function atPastGame(
  context: Context,
  table: Table,
  run: (context: Context, table: StartedTable) => Promise<Message>,
): Promise<Message> {
  if ((await visibleGames(context, [table])).length === 0) return textReply(context, 'past-out-of-sight');
  const closed = checkMayShowRecord(table);
  return closed.ok ? run(context, closed.value) : textReply(context, closed.refusal);
}

export function pastGameControl<Verb extends string>(
  verb: Verb,
  press: (context: Context, table: StartedTable) => Promise<Message>,
) {
  return tableControl(verb, [], (context, table) => atPastGame(context, table, press));
}
