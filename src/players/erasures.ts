// The store's record of who has been erased. If restored data lacks a person's mark, it is from before their erasure.
import { range } from '../lists.js';
import { readRanking } from '../store/rankings.js';
import { BUCKETS, type Store, type Write } from '../store/store.js';
import { fingerprintOf } from './fingerprint.js';

/** In every bucket, because one node of a cluster can go back alone: fingerprints, ranked by when each was last erased. */
export const ERASED = 'erased';
const LAST_BUCKET = BUCKETS - 1;

/** Times by fingerprint. */
export type Erasures = ReadonlyMap<string, number>;

/** It matches none of the fingerprints that a server keeps of the same person. */
export const erasureFingerprint = (userId: string) => fingerprintOf(ERASED, userId);

/** Call this once the data is gone. */
export async function markErased(store: Store, erasures: Erasures): Promise<void> {
  const writes = [...erasures].map(([member, score]): Write => ({ op: 'rank', name: ERASED, member, score }));
  await Promise.all(range(LAST_BUCKET).map((bucket) => store.commit(bucket, [], writes)));
  await store.commit(LAST_BUCKET, [], writes);
}

/** A person's mark only ever moves later, even if the system clock has been set back. */
export async function markErasedNow(store: Store, userId: string, now: number): Promise<void> {
  const fingerprint = erasureFingerprint(userId);
  const marks = await readRanking(store, { bucket: LAST_BUCKET, name: ERASED });
  const earlier = marks.find(({ member }) => member === fingerprint)?.score ?? 0;
  await markErased(store, new Map([[fingerprint, Math.max(Math.floor(now), earlier + 1)]]));
}

/** The erasures that a commit completes. */
export function erasuresCompletedBy(bucket: number, writes: readonly Write[]): Erasures {
  const marks = bucket === LAST_BUCKET ? writes.filter(({ name }) => name === ERASED) : [];
  return new Map(marks.flatMap((write) => (write.op === 'rank' ? [[write.member, write.score]] : [])));
}

/** The erasures that every bucket has seen. */
export async function readErasures(store: Store): Promise<Erasures> {
  const [first = new Map<string, number>(), ...others] = await Promise.all(
    range(BUCKETS).map(async (bucket) => {
      const marks = await readRanking(store, { bucket, name: ERASED });
      return new Map(marks.map(({ member, score }) => [member, score]));
    }),
  );
  return new Map(
    [...first].filter(([member, time]) => others.every((marks) => (marks.get(member) ?? 0) >= time)),
  );
}
