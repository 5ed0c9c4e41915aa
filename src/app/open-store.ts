import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_MODULES } from '../../commands/catalog.js';
import { Journal } from '../backup/journal.js';
import { findGamesElsewhere } from '../backup/missing-games.js';
import { RollbackGuard } from '../backup/rollback-guard.js';
import { HEARTBEATS } from '../clocks/uptime.js';
import { Failure } from '../failure.js';
import { openStore, type StoreOptions } from '../store/index.js';
import { type Store, StoreDown } from '../store/store.js';

const RETRY_INTERVAL = 5000;

/** Opens the bot's store. It refuses a store that has lost all its games, and repairs one that has older data. */
export async function openGuardedStore(options: StoreOptions, onInterruption: () => void): Promise<Store> {
  const { dataDir, redisUrl, log } = options;
  const store = await openStore({ ...options, heartbeatName: HEARTBEATS.name });
  try {
    const elsewhere = await findGamesElsewhere(store, options);
    if (elsewhere) throw new Failure(elsewhere);
  } catch (error) {
    await store.close();
    if (!(redisUrl && error instanceof StoreDown)) throw error;
    await sleep(RETRY_INTERVAL, null, { signal: options.signal });
    return openGuardedStore(options, onInterruption);
  }
  const games = GAME_MODULES.map(({ game }) => game);
  const journal = await Journal.open(dataDir, log);
  const guard = new RollbackGuard({ store, journal, games, log, now: Date.now, onInterruption });
  await guard.start();
  return guard.store;
}
