import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { DEADLINE_MS, withinDeadline } from './deadline.js';
import { StoreDown } from './store.js';
import { tlsOptions } from './tls-connector.js';

export type Connection = Redis | Cluster;

/** Commands are never queued or resent, so the caller knows whether one may have run. */
const NODE_OPTIONS = {
  protocol: 2,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: DEADLINE_MS,
  disconnectTimeout: 100,
  // Drops a connection if the server disappears without closing it.
  socketTimeout: 5000,
  maxLoadingRetryTime: 500,
} satisfies RedisOptions;

const retryDelay = (attempt: number) => Math.min(attempt * 50, 500);

/** The servers that hold keys: one, or every primary of a cluster. */
export function primariesOf(connection: Connection): Redis[] {
  return connection instanceof Cluster ? connection.nodes('master') : [connection];
}

/** Tries once, and throws `StoreDown` on failure. After a success, the client reconnects by itself. */
export async function connect(url: string, extraCertificates?: string): Promise<Connection> {
  const tls = url.startsWith('rediss:') ? tlsOptions(extraCertificates) : undefined;
  const first = new Redis(url, {
    ...NODE_OPTIONS,
    ...tls,
    lazyConnect: true,
    enableOfflineQueue: false,
    retryStrategy: retryDelay,
    // After a failover, reconnecting to the same host name reaches the new primary.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
  });
  const { host, port, username, password, db } = first.options;
  const clustered = await connectAndRun(first, async () => {
    // Without this check, ioredis silently uses database 0 if the database does not exist.
    if (db) await first.select(db);
    return (await first.info('cluster')).includes('cluster_enabled:1');
  });
  if (!clustered) return first;

  first.disconnect();
  const cluster = new Cluster([{ host, port }], {
    redisOptions: { ...NODE_OPTIONS, ...tls, username, password },
    lazyConnect: true,
    enableOfflineQueue: false,
    clusterRetryStrategy: retryDelay,
    // Any other delay makes ioredis resend a command that the old primary may have run.
    retryDelayOnFailover: 0,
    retryDelayOnClusterDown: 0,
    // This counts against a metered plan, so it is rare. The store also asks for a refresh after any failure.
    slotsRefreshInterval: 20_000,
    // Keeps the host name, because a TLS certificate does not match an IP address.
    ...(tls && { dnsLookup: (name, found) => found(null, name) }),
  });
  return connectAndRun(cluster, async () => cluster);
}

async function connectAndRun<T>(connection: Connection, onConnected: () => Promise<T>): Promise<T> {
  // The real error arrives as an event. `connect` reports only that the connection closed.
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
