import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { holdsAnything } from '../backup/fill.js';
import { withinDeadline } from './deadline.js';
import { howToRestore, missingStoreWarnings } from './embedded-advice.js';
import { findDamage, StoreDamaged } from './embedded-damage.js';
import { dataFile, embeddedFolder } from './embedded-files.js';
import { redisStore } from './redis.js';
import { addressOf, durabilityWarnings, explainOutage } from './redis-advice.js';
import { connect } from './redis-connection.js';
import type { Store } from './store.js';

export { embeddedFolder };

const RETRY_MS = 500;
const WARN_EVERY_MS = 30_000;

export interface StoreOptions {
  readonly redisUrl?: string | undefined;
  /** Further authorities to trust for `rediss://`, in PEM form. */
  readonly redisCertificates?: string | undefined;
  readonly dataDir: string;
  readonly log: Logger;
  /** Stops waiting for Redis. `openStore` then rejects with an `AbortError`. */
  readonly signal?: AbortSignal;
}

/** Tries once to open the store. `warnings` lists what could lose games. */
export async function tryStore({ redisUrl, redisCertificates, dataDir, log }: StoreOptions) {
  const folder = embeddedFolder(dataDir);
  if (!redisUrl) {
    const damage = await findDamage(folder);
    if (damage) throw new StoreDamaged(`${damage} ${howToRestore(dataDir)}`);
    const warnings = missingStoreWarnings(dataDir);
    return { store: await openEmbedded(folder, log), place: `the embedded store in ${folder}`, warnings };
  }
  const connection = await connect(redisUrl, redisCertificates);
  const store = redisStore(connection, redisUrl, log);
  const warnings = await withinDeadline(durabilityWarnings(connection), false).catch((): string[] => []);
  if (await areGamesLeftIn(folder, store).catch(() => false)) {
    warnings.push(
      `Redis is empty, but the embedded store in ${folder} holds games. To move them, stop the bot, run \`portolan backup FILE\` without REDIS_URL, then \`portolan restore FILE\` with it.`,
    );
  }
  return {
    store,
    place: `Redis${connection.isCluster ? ' Cluster' : ''} at ${addressOf(redisUrl)}`,
    warnings,
  };
}

async function openEmbedded(folder: string, log?: Logger): Promise<Store> {
  // Imported late, so that a host with only Redis never loads the native LMDB module.
  const { openEmbeddedStore } = await import('./embedded.js');
  return openEmbeddedStore(folder, log);
}

async function areGamesLeftIn(folder: string, redis: Store): Promise<boolean> {
  if (!existsSync(dataFile(folder)) || (await holdsAnything(redis)) || (await findDamage(folder)))
    return false;
  const embedded = await openEmbedded(folder);
  return holdsAnything(embedded).finally(() => embedded.close());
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
