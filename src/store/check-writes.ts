import type { Write } from './store.js';

/** Redis would refuse a bad score in the middle of the script, after making the earlier writes. */
export function checkWrites(writes: readonly Write[]): void {
  const bad = writes.find((write) => write.op === 'rank' && !Number.isFinite(write.score));
  if (bad) throw new RangeError(`A score in ${bad.name} is not a finite number`);
}
