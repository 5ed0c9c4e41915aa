import { z } from 'zod';
import { HEARTBEATS } from '../clocks/uptime.js';
import { chunks, range } from '../lists.js';
import { ERASED } from '../players/erasures.js';
import { parseServerKey } from '../servers/keys.js';
import { BUCKETS, type Key, type Store } from '../store/store.js';
import {
  bucketOfTable,
  channelKey,
  ownerOf,
  TABLE_JOBS,
  tableAt,
  tableNames,
} from '../tables/storage/keys.js';
import { TOURNAMENT_JOBS } from '../tournaments/storage/keys.js';
import { isLeaseKey } from '../worker/lease.js';
import { DAILY_CLAIM } from './daily-claim.js';
import type { Entry } from './format.js';
import { OWNER_TOLD } from './owner-told.js';
import { headOf } from './table-head.js';

const READS_AT_ONCE = 32;
/** These describe running processes and their work, so they mean nothing after a restore. */
const LEFT_OUT = [
  TABLE_JOBS.due,
  TABLE_JOBS.deadLetters,
  TOURNAMENT_JOBS.deadLetters,
  HEARTBEATS.name,
  DAILY_CLAIM.name,
  OWNER_TOLD.name,
];
const CHANNEL_PREFIX = channelKey('').name;

const standingSchema = z.object({ counted: z.array(z.string()) });

const textOf = (entry: Entry | undefined) => (entry?.content.kind === 'text' ? entry.content.value : '');

/** The tables whose results an entry counts, if it is a player's standing. */
function countedBy(entry: Entry): string[] {
  try {
    return parseServerKey(entry)?.userId ? standingSchema.parse(JSON.parse(textOf(entry))).counted : [];
  } catch {
    return [];
  }
}

async function entriesOf(store: Store, bucket: number, names: readonly string[]): Promise<Entry[]> {
  const contents = await store.snapshot(bucket, names);
  return names.flatMap((name, index) =>
    contents[index] ? [{ bucket, name, content: contents[index] }] : [],
  );
}

async function* inBatches<T>(items: Iterable<T>, read: (item: T) => Promise<Entry[]>): AsyncGenerator<Entry> {
  for (const batch of chunks([...items], READS_AT_ONCE)) yield* (await Promise.all(batch.map(read))).flat();
}

/** One pass over the store's keys: the tables' ids, and by bucket the names that belong to no table. */
async function listKeys(store: Store) {
  const tableIds = new Set<string>();
  const others = new Map<number, Set<string>>();
  for await (const key of store.keys()) {
    const id = tableAt(key);
    if (id !== null) tableIds.add(id);
    if (ownerOf(key) !== null || LEFT_OUT.includes(key.name) || isLeaseKey(key) || key.name === ERASED)
      continue;
    others.set(key.bucket, (others.get(key.bucket) ?? new Set<string>()).add(key.name));
  }
  return { tableIds, others };
}

class Collector {
  readonly #closed = new Set<string>();
  readonly #counted = new Set<string>();
  /** The id of the table that was saved in each channel. */
  readonly #channels = new Map<string, string>();
  /** Tables whose channel cannot be read from them. */
  readonly #unplaced = new Set<string>();

  constructor(private readonly store: Store) {}

  async *entries(): AsyncGenerator<Entry> {
    // The marks are read first, so that a backup holds a mark only if it holds nothing of what was erased.
    yield* inBatches(range(BUCKETS), (bucket) => entriesOf(this.store, bucket, [ERASED]));
    const { tableIds } = await listKeys(this.store);
    yield* inBatches(tableIds, (id) => this.#readTable(id));
    const laterIds = yield* this.#readOthers();
    const ended = [...laterIds].filter((id) => this.#counted.has(id) && !this.#closed.has(id));
    yield* inBatches(ended, (id) => this.#readTable(id));
  }

  async #readTable(id: string): Promise<Entry[]> {
    const bucket = bucketOfTable(id);
    const { table, ...parts } = tableNames(id);
    const head = headOf((await this.store.read(bucket, [table]))[0]);
    const channel: Key | null = head && channelKey(head.place.channelId);
    if (!channel) this.#unplaced.add(id);
    // A restore writes in this order, so a table never exists without its parts, nor a channel without its table.
    const names = [...Object.values(parts), table, ...(channel ? [channel.name] : [])];
    const entries = await entriesOf(this.store, bucket, names);
    const named = (name: string) => entries.find((entry) => entry.name === name);
    const own = entries.filter(({ name }) => name !== channel?.name);
    if (headOf(textOf(named(table)))?.isClosed) this.#closed.add(id);
    // If the table was saved before, its outbox may have emptied since.
    if (this.#counted.has(id) && !named(parts.outbox))
      own.unshift({ bucket, name: parts.outbox, content: { kind: 'list', values: [] } });
    const place = channel && named(channel.name);
    if (!place || textOf(place) !== id) return own;
    // Another table had this channel earlier in the backup, so this one began after the backup did.
    if ((this.#channels.get(place.name) ?? id) !== id) return own;
    this.#channels.set(place.name, id);
    return [...own, place];
  }

  /**
   * Reads the rest of each bucket at one moment, so that all that one commit wrote stays together. A bucket is read
   * again if a key has appeared in it meanwhile. Gives the ids of the tables that exist at the end.
   */
  async *#readOthers(): AsyncGenerator<Entry, Set<string>> {
    const isChannel = (name: string) => name.startsWith(CHANNEL_PREFIX);
    const unsaved = new Map(
      range(BUCKETS).map((bucket) => [bucket, { names: new Set<string>(), entries: [] as Entry[] }]),
    );
    for (let isFirst = true; ; isFirst = false) {
      const { tableIds, others } = await listKeys(this.store);
      for (const [bucket, read] of unsaved) {
        const names = [...(others.get(bucket) ?? [])].filter(
          (name) => !isChannel(name) || this.#unplaced.size > 0,
        );
        if (isFirst || names.some((name) => !read.names.has(name))) {
          unsaved.set(bucket, { names: new Set(names), entries: await entriesOf(this.store, bucket, names) });
          continue;
        }
        unsaved.delete(bucket);
        for (const id of read.entries.flatMap(countedBy)) this.#counted.add(id);
        yield* read.entries.filter((entry) => !isChannel(entry.name) || this.#unplaced.has(textOf(entry)));
      }
      if (unsaved.size === 0) return tableIds;
    }
  }
}

/**
 * Everything stored, each table as of one moment. Results are read after the tables, so they hold every one that a
 * table has marked as recorded. A table that they count but that was still open is then saved again, as it ended.
 */
export function collect(store: Store): AsyncGenerator<Entry> {
  return new Collector(store).entries();
}
