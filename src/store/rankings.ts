import type { Key, Ranked, Store } from './store.js';

const MOST_MEMBERS = 100_000;

/** Every member up to a score, for a ranking that is known to stay small. */
export function readRanking(store: Store, key: Key, maxScore = Number.MAX_SAFE_INTEGER): Promise<Ranked[]> {
  return store.lowest(key, maxScore, MOST_MEMBERS);
}

export async function readMembers(store: Store, key: Key, maxScore?: number): Promise<string[]> {
  return (await readRanking(store, key, maxScore)).map(({ member }) => member);
}

/** A null score takes the member out. */
export async function rank(store: Store, { bucket, name }: Key, member: string, score: number | null) {
  await store.commit(
    bucket,
    [],
    [score === null ? { op: 'unrank', name, member } : { op: 'rank', name, member, score }],
  );
}
