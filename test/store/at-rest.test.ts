import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { openGuardedStore } from '../../src/app/open-store.js';
import { range } from '../../src/lists.js';
import { MINUTE, SECOND } from '../../src/time-units.js';
import { duel } from '../support/app/cartagena-play.js';
import { runUntil } from '../support/app/ticking.js';
import { describeWith } from '../support/programs.js';
import { AS_SHIPPED, startRedis } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';

describeWith('redis-server', 'at rest, with a clock running', () => {
  test.each([1, 16])('a process with %i shards sends less than one command a second', async (shardCount) => {
    const redis = await startRedis({ config: AS_SHIPPED });
    const store = await openGuardedStore(
      { redisUrl: redis.url, dataDir: scratchFolder(), log: pino({ level: 'silent' }) },
      () => {},
    );
    onTestFinished(() => store.close().then(redis.stop));
    const { app } = await duel(
      {},
      { store, isInServer: () => true, shards: { shardCount, liveShards: () => range(shardCount) } },
    );
    // Redis counts the commands inside a script too.
    const count = async () =>
      Number(/total_commands_processed:(\d+)/.exec(await redis.call('INFO', 'stats'))[1]);
    const [before, end] = [await count(), app.now + 20 * MINUTE];
    await runUntil([app], () => app.now >= end);
    const perSecond = ((await count()) - before) / ((20 * MINUTE) / SECOND);
    expect(perSecond).toBeGreaterThan(0.1);
    expect(perSecond).toBeLessThan(1);
  });
});
