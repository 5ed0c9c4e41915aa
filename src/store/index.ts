import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { withinDeadline } from './deadline.js';
import { howToRestore } from './embedded-advice.js';
import { findDamage, StoreDamaged } from './embedded-damage.js';
import { embeddedFolder } from './embedded-files.js';
import { redisStore } from './redis.js';
import { addressOf, explainOutage, type Findings, inspectSettings } from './redis-advice.js';
import { connect } from './redis-connection.js';
import { type Store, StoreDown } from './store.js';

const RETRY_MS = 500;
const WARN_EVERY_MS = 30_000;

export interface StoreOptions {
  readonly redisUrl?: string | undefined;
  /** Further authorities to trust for `rediss://`, in PEM form. */
  readonly redisCertificates?: string | undefined;
  readonly dataDir: string;
  readonly log: Logger;
  /** The key that a bot writes even at rest. Writing only that asks Redis for no snapshot. */
  readonly heartbeatName?: string;
  /** Stops waiting for Redis. `openStore` then rejects with an `AbortError`. */
  readonly signal?: AbortSignal;
}

export interface OpenedStore extends Findings {
  readonly store: Store;
  /** Where it is, as part of a sentence. */
  readonly place: string;
}

/** Tries once to open the store, and finds what could make it lose games. */
export async function tryStore(options: StoreOptions): Promise<OpenedStore> {
  const { redisUrl, redisCertificates, dataDir, heartbeatName, log } = options;
  if (!redisUrl) {
    const folder = embeddedFolder(dataDir);
    // Imported late, so that a host with only Redis never loads the native LMDB module.
    const { openEmbeddedStore } = await import('./embedded.js');
    const damage = await findDamage(folder);
    if (damage) throw new StoreDamaged(`${damage} ${howToRestore(dataDir)}`);
    const place = `the embedded store in ${folder}`;
    return { store: openEmbeddedStore(folder, log), place, obstacles: [], warnings: [] };
  }
  const connection = await connect(redisUrl, redisCertificates);
  const findings = await withinDeadline(inspectSettings(connection), false).catch((cause) => {
    connection.disconnect();
    throw cause instanceof StoreDown ? cause : new StoreDown(false, { cause });
  });
  const place = `Redis${connection.isCluster ? ' Cluster' : ''} at ${addressOf(redisUrl)}`;
  return { store: redisStore(connection, redisUrl, log, heartbeatName), place, ...findings };
}

/** Using the embedded store instead of waiting would split the games between two stores. */
async function waitForStore(options: StoreOptions): Promise<OpenedStore> {
  const { redisUrl, log, signal } = options;
  let warnedAt = -Infinity;
  for (;;) {
    try {
      return await tryStore(options);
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

/** Opens the store for the bot. It waits for Redis without a time limit, and refuses one that could delete games. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const { redisUrl, log } = options;
  const { store, place, obstacles, warnings } = await waitForStore(options);
  if (obstacles.length > 0) {
    await store.close();
    throw new Error(obstacles.join(' '));
  }
  log.info(
    `Games are kept in ${place}${redisUrl ? '.' : ', which serves one process. Set REDIS_URL to run more.'}`,
  );
  for (const warning of warnings) log.warn(warning);
  return store;
}
