import { expect, it, onTestFinished, vi } from 'vitest';
import { createLogger } from '../../src/app/logger.js';
import { range } from '../../src/lists.js';
import { openStore } from '../../src/store/index.js';
import { BUCKETS, StoreDown } from '../../src/store/store.js';
import { describeWith } from '../support/programs.js';
import { freePort, startRedis, startRedisCluster } from '../support/redis.js';

const append = (value) => [{ op: 'append', name: 'log', values: [value] }];
const itemsOf = (store, bucket = 0) => store.items({ bucket, name: 'log' }, 0, 10);
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });

function optionsWithLog(redisUrl) {
  const lines = [];
  const log = createLogger({ logLevel: 'info', redisUrl }, { write: (line) => lines.push(line) });
  return { options: { redisUrl, dataDir: '', log }, logged: () => lines.join('') };
}

async function setUp(starting = startRedis()) {
  const redis = await starting;
  onTestFinished(() => redis.stop());
  const { options, logged } = optionsWithLog(redis.url);
  const store = await openStore(options);
  onTestFinished(() => store.close());
  await store.commit(0, [], append('first'));
  return { redis, store, logged };
}

async function uncertaintyOf(work) {
  const error = await work.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StoreDown);
  return error.uncertain;
}

describeWith('redis-server', 'the Redis store during an outage', () => {
  it('reports a certain failure while Redis is down, queues nothing, and resumes by itself', async () => {
    const { redis, store, logged } = await setUp();
    await redis.kill();
    expect(await uncertaintyOf(itemsOf(store))).toBe(false);
    await eventually(async () =>
      expect(await uncertaintyOf(store.commit(0, [], append('lost')))).toBe(false),
    );
    await redis.restart();
    await eventually(() => store.ping());
    expect(await itemsOf(store)).toEqual(['first']);
    await expect.poll(() => store.ping().then(logged)).toMatch(/cannot be used.*answering again/s);
  });

  it('reports a commit to a frozen Redis as uncertain, and applies it at most once', async () => {
    const { redis, store } = await setUp();
    redis.freeze();
    const outcomes = [store.commit(0, [], append('second')), itemsOf(store), store.ping()].map(uncertaintyOf);
    expect(await Promise.all(outcomes)).toEqual([true, false, false]);
    redis.thaw();
    await eventually(async () => expect(await itemsOf(store)).toEqual(['first', 'second']));
  });

  it('does not resend a commit whose connection broke', async () => {
    const { redis, store } = await setUp();
    redis.freeze();
    const outcome = uncertaintyOf(store.commit(0, [], append('second')));
    await redis.restart();
    expect(await outcome).toBe(true);
    await eventually(() => store.ping());
    expect(await itemsOf(store)).toEqual(['first']);
  });

  it.each([
    ['out of memory', ['maxmemory', '1'], ['maxmemory', '0'], /Raise its maxmemory/],
    ['short of replicas', ['min-replicas-to-write', '1'], ['min-replicas-to-write', '0'], /Start them/],
  ])(
    'reports a certain failure while Redis is %s, and says what to do',
    async (_, badConfig, goodConfig, advice) => {
      const { redis, store, logged } = await setUp();
      await redis.call('CONFIG', 'SET', ...badConfig);
      expect(await uncertaintyOf(store.commit(0, [], append('a secret hand')))).toBe(false);
      expect(await uncertaintyOf(store.ping())).toBe(false);
      expect(await itemsOf(store)).toEqual(['first']);
      expect(logged()).toMatch(advice);
      expect(logged()).not.toContain('secret');
      await redis.call('CONFIG', 'SET', ...goodConfig);
      expect(await store.commit(0, [], append('second'))).toBe(true);
    },
  );

  it('applies all of a commit or none when Redis is full, even one that starts by freeing memory', async () => {
    const { redis, store } = await setUp();
    await redis.call('CONFIG', 'SET', 'maxmemory', '1');
    const committed = await store
      .commit(0, [], [{ op: 'shift', name: 'log' }, ...append('second')])
      .catch(() => false);
    expect(await itemsOf(store)).toEqual([committed ? 'second' : 'first']);
  });

  it('reports a certain failure while Redis is a read-only replica', async () => {
    const { redis, store, logged } = await setUp();
    await redis.call('REPLICAOF', '127.0.0.1', await freePort());
    expect(await uncertaintyOf(store.commit(0, [], append('lost')))).toBe(false);
    expect(logged()).toContain('Point REDIS_URL at the primary');
    await redis.call('REPLICAOF', 'NO', 'ONE');
    await eventually(() => store.ping());
    expect(await itemsOf(store)).toEqual(['first']);
  });

  it('reports a certain failure while Redis loads its data', async () => {
    const config = {
      'key-load-delay': '100000',
      'loading-process-events-interval-bytes': '1024',
      appendonly: 'no',
    };
    const { redis, store } = await setUp(startRedis({ config: { ...config, rdbcompression: 'no' } }));
    await redis.call('MSET', ...range(600).flatMap((n) => [`filler${n}`, 'x'.repeat(1024)]));
    await redis.call('SAVE');
    await redis.restart({ wait: false });
    await eventually(() => expect(redis.call('PING')).rejects.toThrow('LOADING'));
    expect(await uncertaintyOf(store.commit(0, [], append('lost')))).toBe(false);
    await redis.call('CONFIG', 'SET', 'key-load-delay', '0');
    await eventually(() => store.ping());
    expect(await itemsOf(store)).toEqual(['first']);
  });

  it('commits after Redis has lost its cached scripts', async () => {
    const { redis, store } = await setUp();
    await redis.call('SCRIPT', 'FLUSH');
    await store.commit(0, [], append('second'));
    expect(await itemsOf(store)).toEqual(['first', 'second']);
  });

  it('spreads keys over a cluster, notices a lost node, and resumes when it is back', async () => {
    const { redis: cluster, store } = await setUp(startRedisCluster());
    const buckets = range(BUCKETS).slice(1);
    await Promise.all(buckets.map((bucket) => store.commit(bucket, [], append('first'))));
    for (const node of cluster.nodes) expect(await node.call('DBSIZE')).toBeGreaterThan(10);
    await cluster.nodes[0].kill();
    expect(await uncertaintyOf(store.ping())).toBe(false);
    expect(await uncertaintyOf(store.keys()[Symbol.asyncIterator]().next())).toBe(false);
    await cluster.nodes[0].restart();
    await cluster.healthy();
    await eventually(() => store.ping());
    for (const bucket of buckets) expect(await itemsOf(store, bucket)).toEqual(['first']);
  });
});

describeWith('redis-server', 'opening the Redis store', () => {
  it('waits for Redis, and logs that it is waiting', async () => {
    const port = await freePort();
    const { options, logged } = optionsWithLog(`redis://127.0.0.1:${port}`);
    const opening = openStore(options);
    await eventually(() => expect(logged()).toContain('Start Redis, or correct REDIS_URL. Waiting for it.'));
    const redis = await startRedis({ port });
    onTestFinished(() => redis.stop());
    const store = await opening;
    await store.commit(9, [], [{ op: 'put', name: 'a', value: 'b' }]);
    await store.close();
    expect(await redis.call('GET', 'portolan:{9}:a')).toBe('b');
  });

  it.each([
    ['a wrong password', ':wrong-horse@', '', 'wants another password'],
    ['no password', '', '', 'wants another password'],
    ['a database that does not exist', ':right-horse@', '/99', 'no database of that number'],
  ])('says what to do about %s, and stops waiting when aborted', async (_, login, database, advice) => {
    const redis = await startRedis({ password: 'right-horse' });
    onTestFinished(() => redis.stop());
    const { options, logged } = optionsWithLog(`redis://${login}127.0.0.1:${redis.port}${database}`);
    const stop = new AbortController();
    const opening = openStore({ ...options, signal: stop.signal });
    await eventually(() => expect(logged()).toContain(advice));
    stop.abort();
    await expect(opening).rejects.toMatchObject({ name: 'AbortError' });
    expect(logged()).not.toContain('horse');
  });
});
