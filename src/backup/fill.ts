import { HEARTBEATS, outagesKey } from '../clocks/uptime.js';
import { ERASED } from '../players/erasures.js';
import { FIRST_SERVERS } from '../servers/admission.js';
import type { Key, Store, Write } from '../store/store.js';
import { TABLE_JOBS, tableAt } from '../tables/storage/keys.js';
import { DUE_NOW, dueWrite } from '../worker/jobs.js';
import { isLeaseKey } from '../worker/lease.js';
import { DAILY_CLAIM } from './daily-claim.js';
import type { Entry } from './format.js';
import { OWNER_TOLD } from './owner-told.js';

/** About how many characters are sent before waiting for the store. */
const BATCH_SIZE = 500_000;
const OUTAGES_PREFIX = outagesKey(0).name.replace(/\d+$/, '');
/** Exists from before a restore deletes anything until it has finished. */
export const RESTORING: Key = { bucket: 0, name: 'restoring' };
/** A backup may be older than the list of first servers. Without that list, every server of today would be served. */
const KEPT = [FIRST_SERVERS.name, RESTORING.name, OWNER_TOLD.name];
const BOOKKEEPING = [HEARTBEATS.name, DAILY_CLAIM.name, FIRST_SERVERS.name, OWNER_TOLD.name, ERASED];

/** Keeps the order of the writes within each bucket. */
async function writeAll<T extends Key>(
  store: Store,
  items: AsyncIterable<T>,
  writesOf: (item: T) => Write[],
) {
  const pending = new Map<number, Write[]>();
  let size = 0;
  async function flush(): Promise<void> {
    await Promise.all([...pending].map(([bucket, writes]) => store.commit(bucket, [], writes)));
    pending.clear();
    size = 0;
  }
  for await (const item of items) {
    const writes = writesOf(item);
    const queue = pending.get(item.bucket) ?? [];
    queue.push(...writes);
    pending.set(item.bucket, queue);
    size += JSON.stringify(writes).length;
    if (size > BATCH_SIZE) await flush();
  }
  await flush();
}

/** A bot that has only been started has stored just its own bookkeeping. That does not count as data. */
export async function holdsAnything(store: Store): Promise<boolean> {
  for await (const key of store.keys()) {
    const { name } = key;
    if (
      !BOOKKEEPING.includes(name) &&
      !isLeaseKey(key) &&
      !name.startsWith(OUTAGES_PREFIX) &&
      !name.endsWith(':service')
    )
      return true;
  }
  return false;
}

export function clear(store: Store): Promise<void> {
  return writeAll(store, store.keys(), ({ name }) => (KEPT.includes(name) ? [] : [{ op: 'remove', name }]));
}

function writesOf(entry: Entry): Write[] {
  const { name, content, more } = entry;
  const writes: Write[] = more ? [] : [{ op: 'remove', name }];
  if (content.kind === 'text') writes.push({ op: 'put', name, value: content.value });
  else if (content.kind === 'list') writes.push({ op: 'append', name, values: content.values });
  else writes.push(...content.members.map((ranked): Write => ({ op: 'rank', name, ...ranked })));
  // The worker finds out when the table is really due.
  const table = tableAt(entry);
  return table === null ? writes : [...writes, dueWrite({ kind: TABLE_JOBS, id: table }, DUE_NOW)];
}

/** Writes a backup's entries as they are. */
export function fill(store: Store, entries: AsyncIterable<Entry>): Promise<void> {
  return writeAll(store, entries, writesOf);
}
