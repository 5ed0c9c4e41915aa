import { existsSync } from 'node:fs';
import { Failure } from '../failure.js';
import type { Settings } from '../settings/settings.js';
import { explainDiskError } from '../store/embedded-advice.js';
import { embeddedFolder } from '../store/embedded-files.js';
import { type OpenedStore, tryStore } from '../store/index.js';
import { explainOutage } from '../store/redis-advice.js';
import { StoreDown } from '../store/store.js';
import { createLogger } from './logger.js';

/** True if opening the store would make a new, empty one. */
export function hasNoStoreYet({ redisUrl, dataDir }: Settings): boolean {
  return !redisUrl && !existsSync(embeddedFolder(dataDir));
}

/** Opens the store for a command. Unlike the bot, a command does not wait for Redis. */
export async function withStore<T>(settings: Settings, use: (opened: OpenedStore) => Promise<T>): Promise<T> {
  try {
    const opened = await tryStore({ ...settings, log: createLogger({ logLevel: 'silent' }) });
    return await use(opened).finally(() => opened.store.close());
  } catch (error) {
    if (!(error instanceof StoreDown)) throw error;
    if (settings.redisUrl) throw new Failure(explainOutage(settings.redisUrl, error));
    throw new Failure(explainDiskError(embeddedFolder(settings.dataDir), error.cause));
  }
}
