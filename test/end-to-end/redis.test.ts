import { expect, it, onTestFinished, vi } from 'vitest';
import { tableNames } from '../../src/tables/storage/keys.js';
import { turnNumber } from '../support/game-driver.js';
import { describeWith } from '../support/programs.js';
import { AS_SHIPPED, rememberData, startRedis, startRedisCluster } from '../support/redis.js';
import { inSoak } from '../support/soak.js';
import { GAME_TIMEOUT, redisForTest, setUpEndToEnd } from './set-up.js';

vi.setConfig({ testTimeout: GAME_TIMEOUT });

const RACE = { game: 'voyage', options: { variant: 'race' } };

describeWith('redis-server', 'the real process and Redis', () => {
  inSoak(() => {
    it('waits for Redis at the start, says so, and can be stopped meanwhile', async () => {
      const { discord, createBot } = await setUpEndToEnd();
      const redis = await redisForTest();
      await redis.kill();
      const [stopped, waiting] = [0, 1].map(() => createBot({ REDIS_URL: redis.url }).launch());
      for (const bot of [stopped, waiting]) await bot.logged(/Redis.*Waiting for it/);
      expect(await waiting.health()).toEqual({ store: 'down', gateway: 'down' });
      expect(await stopped.kill('SIGTERM')).toBe(0);
      expect(discord.gateway.sessions).toEqual([]);
      await redis.restart();
      await waiting.healthy();
    });
  });

  it('says "not saved" while Redis is down or frozen, and plays on by itself afterwards', async () => {
    const { createBot, startGame, audit } = await setUpEndToEnd();
    const redis = await redisForTest();
    const bot = await createBot({ REDIS_URL: redis.url }).start();
    const driver = await startGame(RACE);
    for (const [interrupt, recover] of [
      [redis.kill, redis.restart],
      [redis.freeze, redis.thaw],
    ]) {
      const mover = await driver.mover();
      await interrupt();
      expect(await mover.press(driver.currentTurnPost, /Roll/)).toMatchObject({
        text: expect.stringMatching(/^Not saved.*try again/),
        viewer: { id: mover.id },
      });
      expect(await bot.health()).toEqual({ store: 'down', gateway: 'up' });
      await recover();
      await bot.healthy();
      await driver.playTurns(1);
    }
    expect((await audit(driver)).record.actions).toHaveLength(2);
  });

  inSoak(() => {
    it('waits and confirms the move when Redis stalls after the commit was sent', async () => {
      const { createBot, startGame, audit } = await setUpEndToEnd();
      const redis = await redisForTest();
      await createBot({ REDIS_URL: redis.url }).start();
      const driver = await startGame(RACE);
      // Longer than the store waits. Reads are still served, so the move gets as far as its commit.
      await redis.call('CLIENT', 'PAUSE', 5000, 'WRITE');
      await driver.playTurns(1);
      expect((await audit(driver)).record.actions).toHaveLength(1);
      expect(driver.attempts.at(-1).verdict).toBe('confirmed');
    });
  });

  inSoak(() => {
    it('calls the right player again when Redis comes back with older data, also across a crash of the bot', async () => {
      const { createBot, startGame } = await setUpEndToEnd();
      const redis = await startRedis({ config: AS_SHIPPED });
      onTestFinished(() => redis.stop());
      const bot = await createBot({ REDIS_URL: redis.url }).start();
      const running = await startGame(RACE);
      const [first] = running.currentTurnPost.mentioned;
      const goBack = await rememberData(redis);
      const calls = () => running.channel.posts.filter(({ text }) => text.includes('restored'));
      await running.playTurns(1);
      await goBack();
      await expect.poll(calls).toMatchObject([{ pinged: [first] }]);

      await bot.kill();
      await goBack();
      await bot.start();
      await expect.poll(calls).toMatchObject([{ pinged: [first] }, { pinged: [first] }]);
    });
  });

  inSoak(() => {
    it('lists an unreadable table as a dead letter, while other tables play on', async () => {
      const { server, createBot, startGame, audit } = await setUpEndToEnd();
      const redis = await redisForTest();
      const bot = await createBot({ REDIS_URL: redis.url }).start();
      const [damaged, intact] = [
        await startGame({ ...RACE, channel: server.addChannel('other') }),
        await startGame(RACE),
      ];
      const [, id] = damaged.currentTurnPost.buttons[0].custom_id.split(':');
      const [key] = await redis.call('KEYS', `*${tableNames(id).table}`);
      await redis.call('SET', key, '{"format":1,"hands":[["skull"');
      await redis.call('ZADD', key.replace(tableNames(id).table, 'due'), 0, id);
      // The bot reads what is due when it starts, and only slowly after that.
      await bot.restart();

      expect(await bot.logged(/dead letter/)).toMatchObject({ level: 'error', table: id });
      expect((await (await damaged.mover()).press(damaged.currentTurnPost, /Roll/)).text).toMatch(
        /cannot be read/,
      );
      await intact.playTurns(2);
      await audit(intact);
    });
  });

  inSoak(() => {
    it('serves two shards from two processes, with the turns of both played from DMs', async () => {
      const { discord, createBot, startGame } = await setUpEndToEnd();
      const { url } = await redisForTest();
      const channel = discord.addServer('Far harbour', 1).addChannel('games');
      const [zero, one] = await Promise.all(
        ['0', '1'].map((SHARDS) => createBot({ REDIS_URL: url, SHARD_COUNT: '2', SHARDS }).start()),
      );
      expect(discord.gateway.connectedShards).toEqual([0, 1]);
      const driver = await startGame({ channel });
      const answered = async (bot) => /interaction_answered/.test(await (await bot.get('/metrics')).text());
      expect([await answered(zero), await answered(one)]).toEqual([false, true]);

      async function playFromDm(turn: number) {
        const mover = await driver.mover();
        await expect.poll(() => mover.dm.posts[0]?.buttons).toHaveLength(1);
        const panel = await mover.press(mover.dm.posts[0], 'Open the game');
        expect(panel.text).toContain('Far harbour');
        await mover.press(panel, /→/);
        await mover.command(mover.dm, 'cartagena end');
        await expect.poll(() => turnNumber(driver.currentTurnPost)).toBe(turn + 1);
      }
      await playFromDm(0);
      // Delivery needs only REST, so shard 0 posts to a server whose own process is dead.
      await one.kill();
      await playFromDm(1);
      expect(driver.turnPosts.map(turnNumber)).toEqual([0, 1, 2]);
      expect(discord.callsTo('register')).toHaveLength(1);
    });
  });

  inSoak(() => {
    it('plays on a three-node cluster, after each node is killed and restarted', async () => {
      const { server, createBot, startGame, audit } = await setUpEndToEnd();
      const cluster = await startRedisCluster();
      onTestFinished(() => cluster.stop());
      const bot = await createBot({ REDIS_URL: cluster.url }).start();
      await bot.logged(/Redis Cluster/);
      const drivers = [];
      const tablesPerNode = () =>
        Promise.all(cluster.nodes.map(async (node) => (await node.call('KEYS', '*:start')).length));
      while ((await tablesPerNode()).includes(0))
        drivers.push(await startGame({ ...RACE, channel: server.addChannel('games') }));

      for (const node of cluster.nodes) await node.restart();
      await cluster.healthy();
      await bot.healthy();
      for (const driver of drivers) {
        await driver.playTurns(2);
        expect((await audit(driver)).record.actions).toHaveLength(2);
      }
    });
  });
});
