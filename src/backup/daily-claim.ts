import { z } from 'zod';
import type { Key, Store } from '../store/store.js';
import { readText, StoredKind } from '../store/stored-kind.js';
import { MINUTE } from '../time-units.js';

export const DAILY_CLAIM: Key = { bucket: 0, name: 'daily-backup' };
/** All processes try at the same time each hour, so a claim whose process died is free by the next try. */
const CLAIM_TERM = 50 * MINUTE;

/** `at` is when a process set about the day's backup. */
const claimKind = new StoredKind(z.object({ day: z.string(), at: z.number(), isMade: z.boolean() }));

/** Gives `ours` to one process at a time, until one of them has made the day's backup. */
export async function claimDay(store: Store, day: string, now: number): Promise<'ours' | 'taken' | 'made'> {
  const { bucket, name } = DAILY_CLAIM;
  const value = await readText(store, DAILY_CLAIM);
  const claim = claimKind.decodeUnlessDamaged(value, name);
  if (claim?.day === day && claim.isMade) return 'made';
  if (claim?.day === day && now - claim.at < CLAIM_TERM) return 'taken';
  const put = claimKind.put(name, { day, at: now, isMade: false });
  return (await store.commit(bucket, [{ name, value }], [put])) ? 'ours' : 'taken';
}

/** When some process made the latest day's backup, or 0. */
export async function lastMadeAt(store: Store): Promise<number> {
  const claim = claimKind.decodeUnlessDamaged(await readText(store, DAILY_CLAIM), DAILY_CLAIM.name);
  return claim?.isMade ? claim.at : 0;
}

export async function markMade(store: Store, day: string, now: number): Promise<void> {
  await store.commit(
    DAILY_CLAIM.bucket,
    [],
    [claimKind.put(DAILY_CLAIM.name, { day, at: now, isMade: true })],
  );
}
