import { type Connection, primariesOf } from './redis-connection.js';
import { StoreDown } from './store.js';

const ADVICE_BY_ERROR: readonly (readonly [RegExp, string])[] = [
  [/WRONGPASS|NOAUTH|AUTH /, 'it wants another password. Set REDIS_URL to redis://:PASSWORD@HOST:PORT'],
  [/NOPERM/, 'its user lacks a permission. Allow that user the keys portolan:*, scripts and INFO'],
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

/** The host and port, without the password. */
export function addressOf(url: string): string {
  const { hostname, port } = new URL(url);
  return `${hostname}:${port || 6379}`;
}

/** What is wrong with Redis and what to do about it. */
export function explainOutage(url: string, error: unknown): string {
  const cause = error instanceof StoreDown ? error.cause : error;
  const text = cause instanceof Error ? `${'code' in cause ? cause.code : ''} ${cause.message}` : '';
  const advice = ADVICE_BY_ERROR.find(([pattern]) => pattern.test(text))?.[1] ?? DEFAULT_ADVICE;
  return `Redis at ${addressOf(url)} cannot be used: ${advice}.`;
}

/** Lists Redis settings that could lose games. Reads INFO, because many providers forbid CONFIG. */
export async function durabilityWarnings(connection: Connection): Promise<string[]> {
  const warnings = new Set<string>();
  for (const server of primariesOf(connection)) {
    const info = await server.info();
    const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? 'noeviction';
    if (policy !== 'noeviction') {
      warnings.add(
        `Redis evicts keys by ${policy} when full, which can delete games. Set maxmemory-policy noeviction.`,
      );
    }
    if (!/^aof_enabled:1/m.test(info)) {
      warnings.add(
        'Redis has no append-only file, so a restart forgets moves or whole games. Set appendonly yes.',
      );
      continue;
    }
    const [, sync] = (await server.config('GET', 'appendfsync').catch(() => [])) as string[];
    if (sync === undefined) {
      warnings.add(
        'Redis does not allow CONFIG, so it is not known whether each move is synced to the disk. Check with its provider that appendfsync is always.',
      );
    } else if (sync !== 'always') {
      warnings.add(
        `Redis has appendfsync ${sync}, so a power cut can lose the latest moves. Set appendfsync always.`,
      );
    }
  }
  return [...warnings];
}
