import { checkWrites } from './check-writes.js';
import type { Content, Key, Ranked, Store, Write } from './store.js';

const byScore = (one: Ranked, other: Ranked) =>
  one.score - other.score || Buffer.compare(Buffer.from(one.member), Buffer.from(other.member));

function contentAfter(old: Content | undefined, write: Write): Content | undefined {
  if (write.op === 'remove') return undefined;
  if (write.op === 'put') return { kind: 'text', value: write.value };
  if ((write.op === 'append' || write.op === 'shift') && (!old || old.kind === 'list')) {
    const kept = old?.values ?? [];
    const values = write.op === 'append' ? [...kept, ...write.values] : kept.slice(1);
    return values.length > 0 ? { kind: 'list', values } : undefined;
  }
  if ((write.op === 'rank' || write.op === 'unrank') && (!old || old.kind === 'ranking')) {
    const members = (old?.members ?? []).filter(({ member }) => member !== write.member);
    if (write.op === 'rank') members.push({ member: write.member, score: write.score + 0 });
    return members.length > 0 ? { kind: 'ranking', members: members.sort(byScore) } : undefined;
  }
  throw new TypeError(`WRONGTYPE ${write.name} holds a ${old?.kind}`);
}

/** A store that keeps nothing once it is dropped, for a few sample games. It needs no native module. */
export function memoryStore(): Store {
  const buckets = new Map<number, ReadonlyMap<string, Content | undefined>>();
  const contentOf = ({ bucket, name }: Key) => buckets.get(bucket)?.get(name);
  function textOf(key: Key): string | null {
    const content = contentOf(key);
    return content?.kind === 'text' ? content.value : null;
  }
  return {
    read: async (bucket, names) => names.map((name) => textOf({ bucket, name })),
    snapshot: async (bucket, names) => names.map((name) => contentOf({ bucket, name }) ?? null),
    async items(key, start, end) {
      const content = contentOf(key);
      return content?.kind === 'list' ? content.values.slice(start, end) : [];
    },
    async lowest(key, maxScore, limit) {
      const content = contentOf(key);
      return content?.kind === 'ranking'
        ? content.members.filter(({ score }) => score <= maxScore).slice(0, limit)
        : [];
    },
    async commit(bucket, expected, writes) {
      checkWrites(writes);
      if (expected.some(({ name, value }) => textOf({ bucket, name }) !== value)) return false;
      // The writes go to a copy, so that one that throws undoes the others.
      const copy = new Map(buckets.get(bucket));
      for (const write of writes) copy.set(write.name, contentAfter(copy.get(write.name), write));
      buckets.set(bucket, copy);
      return true;
    },
    async *keys() {
      for (const [bucket, contents] of buckets)
        for (const [name, content] of contents) if (content) yield { bucket, name };
    },
    async ping() {},
    async close() {},
  };
}
