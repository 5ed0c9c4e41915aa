import { StoreDown } from './store.js';

/** Short enough to tell a player, within Discord's three seconds, that the store is down. */
export const DEADLINE_MS = 2000;

export function withinDeadline<T>(work: Promise<T>, uncertain: boolean): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new StoreDown(uncertain, { cause: new Error('No answer in two seconds') }));
    // If it was this process that stalled, the answer is waiting to be read: let it in first.
    const timer = setTimeout(() => setImmediate(giveUp), DEADLINE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
