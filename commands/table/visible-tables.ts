import { parentChannelOf } from '../../src/servers/settings.js';
import { seatOf, type Table } from '../../src/tables/table.js';
import type { Context } from '../shared/context.js';

/** A table that the user is in the channel of, has a seat at, or was invited to. */
function isOwn({ request: { place, user } }: Context, table: Table): boolean {
  return (
    table.place.channelId === place.channelId ||
    seatOf(table, user.id) !== null ||
    table.invited.includes(user.id)
  );
}

/** Of one server's tables, those that the user may see. Who is in a private thread is not known, so it is left out. */
export async function visibleTables(context: Context, tables: readonly Table[]): Promise<Table[]> {
  const { place, member, user } = context.request;
  const needsAsking = place.serverId !== null && member && !tables.every((table) => isOwn(context, table));
  const seen = needsAsking
    ? await context.messenger.channelsSeenBy(place.serverId, { ...member, userId: user.id }).catch(() => null)
    : null;
  return tables.filter(
    (table) =>
      isOwn(context, table) || (!table.place.thread?.isPrivate && seen?.has(parentChannelOf(table.place))),
  );
}
