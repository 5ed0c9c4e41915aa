import fc from 'fast-check';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { range } from '../../src/lists.js';
import { openStore } from '../../src/store/index.js';
import { memoryStore } from '../../src/store/memory.js';
import { BUCKETS, StoreDown } from '../../src/store/store.js';
import { describeWith } from '../support/programs.js';
import { startRedis, startRedisCluster } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';

const put = (name, value) => ({ op: 'put', name, value });

/** A simple in-memory model of a write. The real stores must give the same results. */
function applyToModel(stored, write) {
  const old = stored.get(write.name);
  const values = old?.values ?? [];
  const others = (old?.members ?? []).filter(({ member }) => member !== write.member);
  const byRank = (a, b) => a.score - b.score || Buffer.compare(Buffer.from(a.member), Buffer.from(b.member));
  const next = {
    put: () => ({ kind: 'text', value: write.value }),
    append: () => ({ kind: 'list', values: [...values, ...write.values] }),
    shift: () => ({ kind: 'list', values: values.slice(1) }),
    rank: () => ({
      kind: 'ranking',
      members: [...others, { member: write.member, score: write.score }].sort(byRank),
    }),
    unrank: () => ({ kind: 'ranking', members: others }),
    remove: () => null,
  }[write.op]();
  stored.set(write.name, (next?.values ?? next?.members)?.length === 0 ? null : next);
}

async function expectToMatchModel(store) {
  const text = fc.string({ unit: 'binary', maxLength: 4 });
  const member = fc.constantFrom('', 'a', 'ab', 'Я', '🏴', '\uffee');
  const score = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.constantFrom(-0.25, 1.7e12 + 0.5, 2 ** 53));
  const op = (name) => fc.constant(name);
  const [list, ranking] = [fc.constantFrom('l', 'l:1'), fc.constantFrom('r', 'r\0{é}')];
  const names = ['t', 'l', 'l:1', 'r', 'r\0{é}'];
  const write = fc.oneof(
    fc.record({ op: op('put'), name: op('t'), value: text }),
    fc.record({ op: op('append'), name: list, values: fc.array(text, { maxLength: 3 }) }),
    fc.record({ op: op('shift'), name: list }),
    { weight: 3, arbitrary: fc.record({ op: op('rank'), name: ranking, member, score }) },
    fc.record({ op: op('unrank'), name: ranking, member }),
    fc.record({ op: op('remove'), name: fc.constantFrom(...names) }),
  );
  const stored = new Map();
  for (const [writes, max, from, count] of fc.sample(fc.tuple(fc.array(write), score, fc.nat(2), fc.nat(3)), {
    seed: 1,
    numRuns: 150,
  })) {
    await store.commit(7, [], writes);
    for (const one of writes) applyToModel(stored, one);
    expect(await store.snapshot(7, names)).toEqual(names.map((name) => stored.get(name) ?? null));
    expect(await store.items({ bucket: 7, name: 'l' }, from, count)).toEqual(
      (stored.get('l')?.values ?? []).slice(from, count),
    );
    expect(await store.lowest({ bucket: 7, name: 'r' }, max, count)).toEqual(
      (stored.get('r')?.members ?? []).filter((one) => one.score <= max).slice(0, count),
    );
  }
}

function behavesAsAStore(start) {
  let server = null;
  beforeAll(async () => {
    server = await start();
  });
  afterAll(() => server?.stop());

  async function open(dataDir = scratchFolder()) {
    for (const node of server ? (server.nodes ?? [server]) : []) await node.call('FLUSHALL');
    return openWithoutClearing(dataDir);
  }

  async function openWithoutClearing(dataDir) {
    const store = await openStore({ redisUrl: server?.url, dataDir, log: pino({ level: 'silent' }) });
    onTestFinished(() => store.close());
    return store;
  }

  it('commits only if every expectation holds', async () => {
    const store = await open();
    expect(await store.commit(1, [{ name: 'a', value: null }], [put('a', ''), put('b', '1')])).toBe(true);
    expect(await store.commit(1, [{ name: 'a', value: null }], [put('b', '2')])).toBe(false);
    expect(await store.commit(1, [{ name: 'c', value: '' }], [put('b', '2')])).toBe(false);
    const stale = [
      { name: 'a', value: '' },
      { name: 'b', value: '0' },
    ];
    expect(await store.commit(1, stale, [put('c', '3')])).toBe(false);
    expect(await store.read(1, ['a', 'b', 'c'])).toEqual(['', '1', null]);
    expect(await store.read(2, ['a'])).toEqual([null]);
  });

  it('accepts empty requests', async () => {
    const store = await open();
    expect(await store.commit(1, [], [])).toBe(true);
    expect(await store.read(1, [])).toEqual([]);
    expect(await store.snapshot(1, [])).toEqual([]);
  });

  it('accepts exactly one of many concurrent commits', async () => {
    const dataDir = scratchFolder();
    const stores = [await open(dataDir), await openWithoutClearing(dataDir)];
    const race = range(20).map((n) =>
      stores[n % 2].commit(5, [{ name: 'a', value: null }], [put('a', `${n}`)]),
    );
    const won = await Promise.all(race);
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await stores[0].read(5, ['a'])).toEqual([`${won.indexOf(true)}`]);
  });

  it.each([
    ['is of the wrong kind', { op: 'append', name: 'a', values: ['x'] }, /WRONGTYPE/],
    ['has no score', { op: 'rank', name: 'r', member: 'x', score: Number.NaN }, /finite/],
  ])('writes nothing if a later write %s', async (_, write, message) => {
    const store = await open();
    await expect(store.commit(1, [], [put('a', '1'), write])).rejects.toThrow(message);
    expect(await store.read(1, ['a'])).toEqual([null]);
  });

  it('matches a simple model after random writes', async () => expectToMatchModel(await open()));

  it('holds a list as long as the longest game, and accepts Infinity as a limit', async () => {
    const store = await open();
    const values = range(20_000).map(String);
    for (const part of [0, 1, 2, 3]) {
      await store.commit(
        0,
        [],
        [{ op: 'append', name: 'log', values: values.slice(part * 5000, (part + 1) * 5000) }],
      );
    }
    await store.commit(0, [], [{ op: 'rank', name: 'r', member: 'm', score: 1 }]);
    expect(await store.items({ bucket: 0, name: 'log' }, 0, Infinity)).toEqual(values);
    expect(await store.lowest({ bucket: 0, name: 'r' }, Infinity, Infinity)).toEqual([
      { member: 'm', score: 1 },
    ]);
  });

  it('lists every key of every bucket, and no other', async () => {
    const store = await open();
    const names = range(20).map((n) => `key:{${n}}\né`);
    await Promise.all(
      range(BUCKETS).map((bucket) =>
        store.commit(
          bucket,
          [],
          names.map((name) => put(name, 'x')),
        ),
      ),
    );
    await store.ping();
    const found = new Set();
    for await (const { bucket, name } of store.keys()) found.add(`${bucket} ${name}`);
    expect(found).toEqual(
      new Set(range(BUCKETS).flatMap((bucket) => names.map((name) => `${bucket} ${name}`))),
    );
  });

  it('keeps its data after it is closed, and reports later commits as certain failures', async () => {
    const dataDir = scratchFolder();
    const store = await open(dataDir);
    await store.commit(3, [], [put('a', 'kept')]);
    await store.close();
    const error = await store.commit(3, [], [put('a', 'late')]).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StoreDown);
    expect(error.uncertain).toBe(false);
    expect(await (await openWithoutClearing(dataDir)).read(3, ['a'])).toEqual(['kept']);
  });
}

it('the store in memory matches the model too', () => expectToMatchModel(memoryStore()));
describe('the embedded store', () => behavesAsAStore(() => undefined));
describeWith('redis-server', 'the Redis store', () =>
  behavesAsAStore(() => startRedis({ password: 'p@ss/word' })),
);
describeWith('redis-server', 'the Redis store on a cluster', () =>
  behavesAsAStore(() => startRedisCluster({ password: 'p@ss/word' })),
);
