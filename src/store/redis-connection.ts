import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { DEADLINE_MS, withinDeadline } from './deadline.js';
import { StoreDown } from './store.js';

export type Connection = Redis | Cluster;

/** A command is sent at once or refused, and never sent again: the caller must know its fate. */
const NODE_OPTIONS = {
  protocol: 2,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: DEADLINE_MS,
  disconnectTimeout: 100,
  // Drops a connection whose other end has vanished without closing it.
  socketTimeout: 5000,
  maxLoadingRetryTime: 500,
} satisfies RedisOptions;

const retryDelay = (attempt: number) => Math.min(attempt * 50, 500);

/** The servers that hold keys: one, or every primary of a cluster. */
export function primariesOf(connection: Connection): Redis[] {
  return connection instanceof Cluster ? connection.nodes('master') : [connection];
}

/** Tries once, and throws `StoreDown`. Once made, the connection mends itself. */
export async function connect(url: string): Promise<Connection> {
  const first = new Redis(url, {
    ...NODE_OPTIONS,
    lazyConnect: true,
    enableOfflineQueue: false,
    retryStrategy: retryDelay,
    // After a failover, the same name leads to the new primary.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
  });
  const { host, port, username, password, tls, db } = first.options;
  const clustered = await connectAndRun(first, async () => {
    // ioredis would carry on in database 0 if there were no such database.
    if (db) await first.select(db);
    return (await first.info('cluster')).includes('cluster_enabled:1');
  });
  if (!clustered) return first;

  first.disconnect();
  const cluster = new Cluster([{ host, port }], {
    redisOptions: { ...NODE_OPTIONS, username, password, tls },
    lazyConnect: true,
    enableOfflineQueue: false,
    clusterRetryStrategy: retryDelay,
    // Any other delay makes ioredis resend a command that the old primary may have run.
    retryDelayOnFailover: 0,
    retryDelayOnClusterDown: 0,
    slotsRefreshInterval: 2000,
    // Certificates name hosts, not addresses.
    ...(tls && { dnsLookup: (name, found) => found(null, name) }),
  });
  return connectAndRun(cluster, async () => cluster);
}

async function connectAndRun<T>(connection: Connection, onConnected: () => Promise<T>): Promise<T> {
  // The reason for a failure comes as an event; `connect` says only that the connection closed.
  let reason: Error | undefined;
  connection.on('error', (error: Error) => {
    reason ??= error;
  });
  try {
    return await withinDeadline(connection.connect().then(onConnected), false);
  } catch (error) {
    connection.disconnect();
    throw new StoreDown(false, { cause: reason ?? (error instanceof StoreDown ? error.cause : error) });
  }
}
