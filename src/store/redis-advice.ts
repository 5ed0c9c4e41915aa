import { type Connection, primariesOf } from './redis-connection.js';
import { readInfo } from './redis-info.js';
import { namesSentinels, parseSentinelUrl, SENTINEL_FORM } from './sentinel-url.js';
import { StoreDown } from './store.js';

type Advice = readonly (readonly [RegExp, string])[];

/** With Sentinels, these come before the general advice. The first five are about the Sentinels themselves. */
const SENTINEL_ADVICE: Advice = [
  [
    /No such master/,
    'the Sentinels watch no primary of that name. End REDIS_URL with the name in their sentinel.conf',
  ],
  [
    /All sentinels.*(WRONGPASS|NOAUTH)/,
    'the Sentinels want another password. Put ?sentinelPassword=PASSWORD at the end of REDIS_URL',
  ],
  [
    /All sentinels.*NOPERM/,
    'the Sentinels’ user lacks a permission. Allow it SENTINEL, SUBSCRIBE and the channel +switch-master',
  ],
  [
    /All sentinels.*unknown command/,
    'that address is not a Sentinel. Name the Sentinels’ ports in REDIS_URL, usually 26379',
  ],
  [
    /All sentinels/,
    'no Sentinel answers. Start them, or correct REDIS_URL. For TLS, write rediss+sentinel:// and name your authority’s file in NODE_EXTRA_CA_CERTS',
  ],
  [/WRONGPASS|NOAUTH|AUTH /, `the primary wants another password. Set REDIS_URL to ${SENTINEL_FORM}`],
  [
    /ALTNAME/,
    'the primary’s certificate is not for the address that the Sentinels give. Set announce-hostnames in sentinel.conf',
  ],
  [
    /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|READONLY|ETIMEDOUT|No answer/,
    'the primary that the Sentinels name is out of reach. Wait for the failover, or check the address that they announce',
  ],
];

const ADVICE_BY_ERROR: Advice = [
  [/is a Sentinel/, `it is a Sentinel. Set REDIS_URL to ${SENTINEL_FORM}`],
  [/WRONGPASS|NOAUTH|AUTH /, 'it wants another password. Set REDIS_URL to redis://:PASSWORD@HOST:PORT'],
  [/NOPERM/, 'its user lacks a permission. Allow that user the keys portolan:*, scripts, INFO and BGSAVE'],
  [/ENOTFOUND|EAI_AGAIN/, 'there is no host of that name. Correct REDIS_URL'],
  [/ECONNREFUSED/, 'nothing is listening there. Start Redis, or correct REDIS_URL'],
  [/DB index|SELECT is not allowed/, 'it has no database of that number. Remove the number from REDIS_URL'],
  [/DENIED/, 'it is in protected mode. Give it a password, and put that in REDIS_URL'],
  [/ALTNAME/, 'its certificate is for another name. Put the name that it is for in REDIS_URL'],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    'its certificate is out of date. Renew it, or correct this machine’s clock',
  ],
  [/certificate/i, 'its certificate is not trusted. Name your authority’s file in NODE_EXTRA_CA_CERTS'],
  [/OOM/, 'it is out of memory. Raise its maxmemory'],
  [/READONLY/, 'it is a read-only replica. Point REDIS_URL at the primary'],
  [/MISCONF/, 'it cannot write to its disk. Free some space, and see its log'],
  [/NOREPLICAS/, 'it has fewer replicas than min-replicas-to-write asks for. Start them'],
  [/CLUSTERDOWN/, 'the cluster is down. Start its missing nodes'],
];

const DEFAULT_ADVICE =
  'it does not answer. If it is loading its data, wait; otherwise check REDIS_URL (rediss:// for TLS), the firewall and every node of a cluster';

/** The hosts and ports, without the password. */
export function addressOf(url: string): string {
  if (namesSentinels(url)) {
    const { sentinels, name } = parseSentinelUrl(url);
    return `${name} (Sentinels ${sentinels.map(({ host, port }) => `${host}:${port}`).join(', ')})`;
  }
  const { hostname, port } = new URL(url);
  return `${hostname}:${port || 6379}`;
}

/** What is wrong with Redis and what to do about it. */
export function explainOutage(url: string, error: unknown): string {
  const cause = error instanceof StoreDown ? error.cause : error;
  const text = cause instanceof Error ? `${'code' in cause ? cause.code : ''} ${cause.message}` : '';
  const known = [...(namesSentinels(url) ? SENTINEL_ADVICE : []), ...ADVICE_BY_ERROR];
  const advice = known.find(([pattern]) => pattern.test(text))?.[1] ?? DEFAULT_ADVICE;
  return `Redis at ${addressOf(url)} cannot be used: ${advice}.`;
}

export const SNAPSHOTS_FORBIDDEN =
  'Redis has no append-only file and forbids BGSAVE, so a crash of Redis loses every move since its own last snapshot. Allow the bot’s user BGSAVE, or set appendonly yes.';

/** Whether a command was refused for who sent it, or has been renamed or taken out. */
export function isForbidden(error: unknown): boolean {
  return (
    error instanceof Error &&
    /NOPERM|unknown|unsupported|not (allowed|supported|available)|disabled/i.test(error.message)
  );
}

export interface Findings {
  /** Reasons not to start the bot. */
  readonly obstacles: string[];
  readonly warnings: string[];
}

/** Finds the settings of Redis that could lose games. */
export async function inspectSettings(connection: Connection): Promise<Findings> {
  const [obstacles, warnings] = [new Set<string>(), new Set<string>()];
  for (const server of primariesOf(connection)) {
    const { maxmemory, maxmemory_policy: policy = '', aof_enabled: hasLog } = await readInfo(server);
    // The `volatile-` policies evict only keys that expire, and ours never do.
    if (policy.startsWith('allkeys-')) {
      const change = `change \`maxmemory-policy ${policy}\` to \`maxmemory-policy noeviction\``;
      if (maxmemory === '0') warnings.add(`Redis has no memory limit. Before you give it one, ${change}.`);
      else
        obstacles.add(
          `Redis deletes keys when it is full, which would lose games. In redis.conf or your provider’s settings, ${change}.`,
        );
    }
    if (hasLog === '1') {
      const [, sync] = (await server.config('GET', 'appendfsync').catch(() => [])) as string[];
      if (sync === 'no')
        warnings.add(
          'Redis has appendfsync no, so a power cut can lose half a minute of moves. Set appendfsync everysec.',
        );
    } else {
      // With a wrong argument, a BGSAVE that is allowed gives a syntax error and saves nothing.
      if (await server.call('BGSAVE', 'probe').then(() => false, isForbidden))
        warnings.add(SNAPSHOTS_FORBIDDEN);
    }
  }
  return { obstacles: [...obstacles], warnings: [...warnings] };
}
