import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { withinDeadline } from './deadline.js';
import { redisStore } from './redis.js';
import { addressOf, durabilityWarnings, explainOutage } from './redis-advice.js';
import { connect } from './redis-connection.js';
import type { Store } from './store.js';

const RETRY_MS = 500;
const WARN_EVERY_MS = 30_000;

export interface StoreOptions {
  readonly redisUrl?: string | undefined;
  readonly dataDir: string;
  readonly log: Logger;
  /** Stops waiting for Redis. `openStore` then rejects with an `AbortError`. */
  readonly signal?: AbortSignal;
}

export function embeddedFolder(dataDir: string): string {
  return resolve(join(dataDir, 'bot'));
}

/** Tries once to open the store. `warnings` lists Redis settings that could lose games. */
export async function tryStore({ redisUrl, dataDir, log }: StoreOptions) {
  if (!redisUrl) {
    // Imported late, so that a host with Redis never loads the native LMDB module.
    const { openEmbeddedStore } = await import('./embedded.js');
    const folder = embeddedFolder(dataDir);
    return { store: openEmbeddedStore(folder), place: `the embedded store in ${folder}`, warnings: [] };
  }
  const connection = await connect(redisUrl);
  return {
    store: redisStore(connection, redisUrl, log),
    place: `Redis${connection.isCluster ? ' Cluster' : ''} at ${addressOf(redisUrl)}`,
    warnings: await withinDeadline(durabilityWarnings(connection), false).catch(() => []),
  };
}

/**
 * Waits for Redis without a time limit. Using the embedded store instead would split the games between two
 * stores.
 */
export async function openStore(options: StoreOptions): Promise<Store> {
  const { redisUrl, log, signal } = options;
  let warnedAt = -Infinity;
  for (;;) {
    try {
      const { store, place, warnings } = await tryStore(options);
      log.info(
        `Games are kept in ${place}${redisUrl ? '.' : ', which serves one process. Set REDIS_URL to run more.'}`,
      );
      for (const warning of warnings) log.warn(warning);
      return store;
    } catch (error) {
      if (!redisUrl) throw error;
      if (performance.now() - warnedAt > WARN_EVERY_MS) {
        log.warn(`${explainOutage(redisUrl, error)} Waiting for it.`);
        warnedAt = performance.now();
      }
      await sleep(RETRY_MS, undefined, { signal });
    }
  }
}
