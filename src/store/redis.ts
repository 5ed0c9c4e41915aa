import { Cluster } from 'ioredis';
import type { Logger } from 'pino';
import { range } from '../lists.js';
import { checkWrites } from './check-writes.js';
import { DEADLINE_MS, withinDeadline } from './deadline.js';
import { explainOutage } from './redis-advice.js';
import { type Connection, primariesOf } from './redis-connection.js';
import {
  COMMIT_SCRIPT,
  commitArguments,
  contentOf,
  type RawContent,
  rankedOf,
  SNAPSHOT_SCRIPT,
} from './redis-scripts.js';
import { Snapshots } from './redis-snapshots.js';
import { BUCKETS, type Key, type Store, StoreDown } from './store.js';

/** Added by `defineCommand`. The arguments are the number of keys, the keys and the values. */
interface Scripts {
  commit(args: (string | number)[]): Promise<number>;
  snapshot(args: (string | number)[]): Promise<RawContent[]>;
}

const KEY = /^portolan:\{(\d+)\}:(.*)$/s;
const REPORT_EVERY_MS = 30_000;

function redisKey({ bucket, name }: Key): string {
  return `portolan:{${bucket}}:${name}`;
}

export function redisStore(connection: Connection, url: string, log: Logger, heartbeatName?: string): Store {
  connection.defineCommand('commit', { lua: COMMIT_SCRIPT });
  connection.defineCommand('snapshot', { lua: SNAPSHOT_SCRIPT });
  const scripts = connection as Connection & Scripts;
  const keysOf = (bucket: number, names: readonly string[]) =>
    names.map((name) => redisKey({ bucket, name }));

  const snapshots = new Snapshots(connection, log);
  let hasWritten = false;
  let connectionError: Error | undefined;
  let closed = false;
  let reportedAt = -Infinity;
  let failedAt = -Infinity;
  let outage: 'reading' | 'writing' | null = null;
  connection.on('error', (error: Error) => {
    connectionError = error;
  });
  connection.on('ready', () => {
    connectionError = undefined;
  });

  function toStoreError(error: unknown, writing: boolean): Error {
    if (error instanceof StoreDown) return error;
    // The client's error is dropped, because it holds the command's arguments, which can include hands.
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    if (message.includes('WRONGTYPE')) return new TypeError(message);
    return new StoreDown(writing && name !== 'ReplyError', { cause: new Error(message) });
  }

  async function runCommand<T>(
    send: () => Promise<T>,
    purpose: 'read' | 'commit' | 'probe' = 'read',
  ): Promise<T> {
    try {
      if (closed || connection.status !== 'ready') throw new StoreDown(false, { cause: connectionError });
      const answer = await withinDeadline(send(), purpose === 'commit');
      // A read does not prove that writes work again: a full or read-only Redis still answers reads. The
      // delay is for clusters, where the other nodes answer while one is down.
      const showsRecovery = outage === 'reading' || (outage && purpose !== 'read');
      if (showsRecovery && performance.now() - failedAt > DEADLINE_MS) {
        log.info('Redis is answering again.');
        outage = null;
      }
      return answer;
    } catch (caught) {
      const error = toStoreError(caught, purpose === 'commit');
      failedAt = performance.now();
      // A replica may have taken over.
      if (connection instanceof Cluster && !closed) connection.refreshSlotsCache();
      if (error instanceof StoreDown && !closed && performance.now() - reportedAt > REPORT_EVERY_MS) {
        log.error({ err: error }, `${explainOutage(url, error)} Play resumes by itself once it is back.`);
        reportedAt = performance.now();
        outage = purpose === 'read' ? 'reading' : 'writing';
      }
      throw error;
    }
  }

  return {
    read: async (bucket, names) =>
      names.length ? runCommand(() => connection.mget(keysOf(bucket, names))) : [],

    async items(key, start, end) {
      if (start >= end) return [];
      return runCommand(() =>
        connection.lrange(redisKey(key), start, Number.isSafeInteger(end) ? end - 1 : -1),
      );
    },

    async lowest(key, maxScore, limit) {
      const count = Math.min(limit, Number.MAX_SAFE_INTEGER);
      const found = runCommand(() =>
        connection.zrangebyscore(redisKey(key), '-inf', maxScore, 'WITHSCORES', 'LIMIT', 0, count),
      );
      return rankedOf(await found);
    },

    async commit(bucket, expected, writes) {
      checkWrites(writes);
      const { names, values } = commitArguments(expected, writes);
      const send = () => scripts.commit([names.length, ...keysOf(bucket, names), ...values]);
      try {
        return (await runCommand(send, 'commit')) === 1;
      } finally {
        // A bot at rest writes only heartbeats. The first one counts, as the last run may have left changes unsaved.
        if (!closed && (!hasWritten || writes.some(({ name }) => name !== heartbeatName)))
          snapshots.noteChange();
        hasWritten = true;
      }
    },

    async snapshot(bucket, names) {
      return (await runCommand(() => scripts.snapshot([names.length, ...keysOf(bucket, names)]))).map(
        contentOf,
      );
    },

    async *keys() {
      // A cluster's client does not list a node that is down, so the scan would silently miss its keys.
      const buckets = connection.isCluster ? range(BUCKETS) : [];
      await runCommand(() =>
        Promise.all(buckets.map((bucket) => connection.exists(redisKey({ bucket, name: '' })))),
      );
      for (const server of primariesOf(connection)) {
        let cursor = '0';
        do {
          const [next, found] = await runCommand(() =>
            server.scan(cursor, 'MATCH', 'portolan:{*', 'COUNT', 1000),
          );
          for (const [, bucket, name] of found.map((key) => KEY.exec(key) ?? [])) {
            if (name !== undefined && Number(bucket) < BUCKETS) yield { bucket: Number(bucket), name };
          }
          cursor = next;
        } while (cursor !== '0');
      }
    },

    onReconnect(listener) {
      // A cluster stays ready while its nodes come and go.
      for (const event of ['ready', '+node', '-node']) connection.on(event, listener);
    },

    async ping() {
      // SET XX on a missing key changes nothing, but Redis refuses it whenever it would refuse a commit.
      const probe = (bucket: number) => connection.set(redisKey({ bucket, name: '' }), '', 'XX');
      await runCommand(
        () => Promise.all(range(connection instanceof Cluster ? BUCKETS : 1).map(probe)),
        'probe',
      );
    },

    async close() {
      if (closed) return;
      closed = true;
      await snapshots.close();
      if (connection.status === 'ready')
        await withinDeadline(connection.quit(), false).catch(() => undefined);
      connection.disconnect();
    },
  };
}
