import type { SeenChannels } from '../../src/chat/messenger.js';
import { parentChannelOf } from '../../src/servers/settings.js';
import { playerIdsOf, type Table } from '../../src/tables/table.js';
import type { Context } from './context.js';

/** A table that the user is in the channel of, has played at, or was invited to. */
function isOwn({ request: { place, user } }: Context, table: Table): boolean {
  return (
    table.place.channelId === place.channelId ||
    playerIdsOf(table).includes(user.id) ||
    table.invited.includes(user.id)
  );
}

/** The channels of this server that the user can see. Null in a DM, or if Discord does not say. */
export async function channelsSeen({ request, messenger }: Context): Promise<SeenChannels | null> {
  const { place, member, user } = request;
  if (place.serverId === null || !member) return null;
  return messenger.channelsSeenBy(place.serverId, { ...member, userId: user.id }).catch(() => null);
}

/** Of one server's tables, those that the user may see. Who is in a private thread is not known, so it is left out. */
export async function visibleTables(context: Context, tables: readonly Table[]): Promise<Table[]> {
  const seen = tables.every((table) => isOwn(context, table)) ? null : await channelsSeen(context);
  return tables.filter(
    (table) =>
      isOwn(context, table) || (!table.place.thread?.isPrivate && seen?.has(parentChannelOf(table.place))),
  );
}
