import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { range } from '../../src/lists.js';
import { openStore } from '../../src/store/index.js';
import { pauseAfter } from '../../src/store/redis-snapshots.js';
import { BUCKETS } from '../../src/store/store.js';
import { memoryLog } from '../support/memory-log.js';
import { describeWith } from '../support/programs.js';
import { AS_SHIPPED, startRedis, startRedisCluster } from '../support/redis.js';
import { until } from '../support/until.js';

it('rests so that a move is saved within ten seconds, and snapshots take at most half the time', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 60_000 }), (cost) => {
      expect(pauseAfter(cost)).toBeGreaterThanOrEqual(cost);
      if (cost <= 3000) expect(cost + pauseAfter(cost) + cost).toBeLessThan(10_000);
    }),
    { seed: 1 },
  );
});

describeWith('redis-server', 'a Redis with no append-only file', () => {
  async function setUp(start = startRedis, config = {}) {
    const redis = await start({ config: { ...AS_SHIPPED, ...config } });
    onTestFinished(() => redis.stop());
    const { log, lines } = memoryLog();
    const store = await openStore({ redisUrl: redis.url, dataDir: '', heartbeatName: 'beat', log });
    onTestFinished(() => store.close());
    const nodes = redis.nodes ?? [redis];
    const unsaved = () => Promise.all(nodes.map((node) => node.info('rdb_changes_since_last_save')));
    return {
      ...{ redis, nodes, store, lines },
      put: (value, name = 'move') =>
        Promise.all(range(BUCKETS).map((bucket) => store.commit(bucket, [], [{ op: 'put', name, value }]))),
      saved: () => until('a snapshot', async () => (await unsaved()).every((count) => count === 0)),
    };
  }

  it.each([
    ['alone', startRedis],
    ['in a cluster', startRedisCluster],
  ])('keeps the latest moves through kill -9, %s, with no setting changed', async (_, start) => {
    const { nodes, store, lines, put, saved } = await setUp(start);
    await put('first');
    await put('second');
    await saved();
    for (const node of nodes) expect(await node.call('INFO', 'commandstats')).not.toContain('config|set');
    expect(lines.filter((line) => JSON.parse(line).level > 30)).toEqual([]);

    for (const node of nodes) await node.restart();
    const readAll = () => Promise.all(range(BUCKETS).map((bucket) => store.read(bucket, ['move'])));
    const found = await until('Redis', () => readAll().catch(() => null));
    expect(new Set(found.flat())).toEqual(new Set(['second']));
  });

  it('saves the last changes when the store is closed, and none that are only heartbeats', async () => {
    const { redis, store, put } = await setUp();
    await put('last');
    await store.close();
    expect(await redis.info('rdb_changes_since_last_save')).toBe(0);

    const resting = await setUp();
    await resting.store.commit(0, [], [{ op: 'put', name: 'beat', value: 'first' }]);
    await resting.saved();
    await resting.put('next', 'beat');
    await resting.store.close();
    expect(await resting.redis.info('rdb_changes_since_last_save')).toBe(BUCKETS);
  });

  it('says once that a snapshot has become forbidden, and plays on', async () => {
    const { redis, store, lines, put } = await setUp();
    await redis.call('ACL', 'SETUSER', 'default', '-bgsave');
    await put('first');
    await until('the warning', () => lines.some((line) => line.includes('forbids BGSAVE')));
    expect(await put('second')).not.toContain(false);
    await store.close();
    expect(lines.filter((line) => line.includes('forbids BGSAVE'))).toHaveLength(1);
  });
});
