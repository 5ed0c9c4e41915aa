import { StoreDown } from './store.js';

/** Short enough to tell a player, within Discord's three seconds, that the store is down. */
export const DEADLINE_MS = 2000;

export function withinDeadline<T>(work: Promise<T>, uncertain: boolean, limit = DEADLINE_MS): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () =>
      reject(
        new StoreDown(uncertain, {
          cause: new Error(limit === DEADLINE_MS ? 'No answer in two seconds' : 'No answer in time'),
        }),
      );
    // If this process was the slow one, the reply may have arrived. `setImmediate` lets it be read first.
    const timer = setTimeout(() => setImmediate(giveUp), limit);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
