import { z } from 'zod';
import type { Key, Store } from '../store/store.js';
import {
  bucketOfTable,
  channelKey,
  DEAD_LETTERS,
  DUE,
  HEARTBEATS,
  ownerOf,
  tableAt,
  tableNames,
} from '../tables/storage/keys.js';
import type { Entry } from './format.js';

const READS_AT_ONCE = 32;
/** These describe running processes and their work, so they mean nothing after a restore. */
const LEFT_OUT = [DUE, DEAD_LETTERS, HEARTBEATS.name];
const CHANNEL_PREFIX = channelKey('').name;

/** A backup reads only this of a table, so that a damaged or newer one is copied like any other. */
const tablePlaceSchema = z.object({ place: z.object({ channelId: z.string() }) });

function channelOf(table: string | null | undefined): Key | null {
  try {
    return channelKey(tablePlaceSchema.parse(JSON.parse(table ?? '')).place.channelId);
  } catch {
    return null;
  }
}

async function entriesOf(store: Store, bucket: number, names: readonly string[]): Promise<Entry[]> {
  const contents = await store.snapshot(bucket, names);
  return names.flatMap((name, index) =>
    contents[index] ? [{ bucket, name, content: contents[index] }] : [],
  );
}

const textOf = (entry: Entry | undefined) => (entry?.content.kind === 'text' ? entry.content.value : '');

async function* inBatches(store: Store, read: (key: Key) => Promise<Entry[]>): AsyncGenerator<Entry> {
  let batch: Key[] = [];
  for await (const key of store.keys()) {
    if (batch.push(key) < READS_AT_ONCE) continue;
    yield* (await Promise.all(batch.map(read))).flat();
    batch = [];
  }
  yield* (await Promise.all(batch.map(read))).flat();
}

/**
 * Everything stored, each table as of one moment. Tables come first. Ratings follow from
 * tables, so when they are read later they hold every result that a table has marked as recorded.
 */
export async function* collect(store: Store): AsyncGenerator<Entry> {
  const seen = new Set<string>();
  const claimedChannels = new Set<string>();
  /** Tables whose channel cannot be read from them. */
  const unplaced = new Set<string>();

  async function readTable(key: Key): Promise<Entry[]> {
    const id = tableAt(key);
    if (id === null || seen.has(id)) return [];
    seen.add(id);
    const bucket = bucketOfTable(id);
    const { table, ...parts } = tableNames(id);
    const channel = channelOf((await store.read(bucket, [table]))[0]);
    if (!channel) unplaced.add(id);
    // A restore writes in this order, so a table never exists without its parts, nor a channel without its table.
    const entries = await entriesOf(store, bucket, [
      ...Object.values(parts),
      table,
      ...(channel ? [channel.name] : []),
    ]);
    const own = entries.filter(({ name }) => name !== channel?.name);
    if (!channel || textOf(entries.find(({ name }) => name === channel.name)) !== id) return own;
    // Another table had this channel earlier in the backup, so this one began after the backup did.
    if (claimedChannels.has(channel.name)) return [];
    claimedChannels.add(channel.name);
    return entries;
  }

  async function readOther(key: Key): Promise<Entry[]> {
    if (LEFT_OUT.includes(key.name) || ownerOf(key) !== null) return [];
    if (!key.name.startsWith(CHANNEL_PREFIX)) return entriesOf(store, key.bucket, [key.name]);
    if (unplaced.size === 0) return [];
    return (await entriesOf(store, key.bucket, [key.name])).filter((entry) => unplaced.has(textOf(entry)));
  }

  yield* inBatches(store, readTable);
  yield* inBatches(store, readOther);
}
