import type { Store, Write } from '../../store/store.js';
import type { Operation } from '../change.js';
import { bucketOfTable, channelKey, DUE, tableNames } from '../keys.js';
import { DAY, IDLE_DAYS, KEPT_DAYS, LOBBY_DAYS } from '../limits.js';
import { listingOf, relist, UNLISTED } from '../players/lists.js';
import { readText } from '../stored.js';
import { isClosed, type Table } from '../table.js';
import { cancel } from '../turns.js';

export function expiryOf(table: Table): number {
  if (isClosed(table)) return table.changedAt + KEPT_DAYS * DAY;
  return table.changedAt + (table.play ? IDLE_DAYS : LOBBY_DAYS) * DAY;
}

export const abandon: Operation = (change) =>
  cancel(change, { code: 'remark-abandoned', args: { days: change.table.play ? IDLE_DAYS : LOBBY_DAYS } });

/** Deletes all that is stored of a table. False if its channel changed meanwhile. */
export async function deleteTable(store: Store, table: Table): Promise<boolean> {
  await relist(store, table, listingOf(table), UNLISTED);
  const channel = channelKey(table.place.channelId);
  const latest = await readText(store, channel);
  const names = [...Object.values(tableNames(table.id)), ...(latest === table.id ? [channel.name] : [])];
  const writes = names.map((name): Write => ({ op: 'remove', name }));
  writes.push({ op: 'unrank', name: DUE, member: table.id });
  return store.commit(bucketOfTable(table.id), [{ name: channel.name, value: latest }], writes);
}
