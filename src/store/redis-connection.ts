import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { DEADLINE_MS, withinDeadline } from './deadline.js';
import { namesSentinels, parseSentinelUrl } from './sentinel-url.js';
import { StoreDown } from './store.js';
import { tlsOptions, trusting } from './tls-connector.js';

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

const CLIENT_OPTIONS = {
  ...NODE_OPTIONS,
  lazyConnect: true,
  enableOfflineQueue: false,
  retryStrategy: retryDelay,
  // After a failover, reconnecting to the same host name, or through the Sentinels, reaches the new primary.
  reconnectOnError: ({ message }) => message.includes('READONLY'),
} satisfies RedisOptions;

/** How long one Sentinel may take before the next is asked. */
const SENTINEL_TIMEOUT = 1000;

/** The servers that hold keys: one, or every primary of a cluster. */
export function primariesOf(connection: Connection): Redis[] {
  return connection instanceof Cluster ? connection.nodes('master') : [connection];
}

/** Without this check, ioredis silently uses database 0 if the database does not exist. */
async function checkDatabase(client: Redis): Promise<void> {
  if (client.options.db) await client.select(client.options.db);
}

async function connectBySentinels(url: string, extraCertificates?: string): Promise<Redis> {
  const target = parseSentinelUrl(url);
  const tls = url.startsWith('rediss') ? { secureContext: trusting(extraCertificates) } : undefined;
  let hasConnected = false;
  const client = new Redis({
    ...CLIENT_OPTIONS,
    ...target,
    ...(tls && { tls, sentinelTLS: tls, enableTLSForSentinelMode: true }),
    sentinelCommandTimeout: SENTINEL_TIMEOUT,
    sentinelRetryStrategy: (attempt) => (hasConnected ? retryDelay(attempt) : null),
    // A replaced primary goes on taking writes for some seconds, and they would be lost.
    failoverDetector: true,
    sentinelReconnectStrategy: retryDelay,
  });
  const limit = DEADLINE_MS + target.sentinels.length * SENTINEL_TIMEOUT;
  await connectAndRun(client, () => checkDatabase(client), limit);
  hasConnected = true;
  return client;
}

/** Tries once, and throws `StoreDown` on failure. After a success, the client reconnects by itself. */
export async function connect(url: string, extraCertificates?: string): Promise<Connection> {
  if (namesSentinels(url)) return connectBySentinels(url, extraCertificates);
  const tls = url.startsWith('rediss:') ? tlsOptions(extraCertificates) : undefined;
  const first = new Redis(url, { ...CLIENT_OPTIONS, ...tls });
  const { host, port, username, password } = first.options;
  const clustered = await connectAndRun(first, async () => {
    const info = await first.info();
    if (info.includes('_mode:sentinel')) throw new Error('This server is a Sentinel');
    await checkDatabase(first);
    return info.includes('cluster_enabled:1');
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

async function connectAndRun<T>(
  connection: Connection,
  onConnected: () => Promise<T>,
  limit?: number,
): Promise<T> {
  // The real error arrives as an event. `connect` reports only that the connection closed.
  let reason: Error | undefined;
  // ioredis reports only the last Sentinel's error, which may just be that this one is down.
  const refusals: string[] = [];
  connection.on('sentinelError', ({ message }: Error) => refusals.push(message));
  connection.on('error', (error: Error) => {
    reason ??= error.message.startsWith('All sentinels')
      ? new Error([error.message, ...refusals].join(' '))
      : error;
  });
  try {
    return await withinDeadline(connection.connect().then(onConnected), false, limit);
  } catch (error) {
    connection.disconnect();
    throw new StoreDown(false, { cause: reason ?? (error instanceof StoreDown ? error.cause : error) });
  } finally {
    connection.removeAllListeners('sentinelError');
  }
}
