import { expect, it, onTestFinished, vi } from 'vitest';
import { tableNames } from '../../src/tables/storage/keys.js';
import { turnNumber } from '../support/game-driver.js';
import { describeWith } from '../support/programs.js';
import { startRedisCluster } from '../support/redis.js';
import { GAME_TIME, redisForTest, stage } from './stage.js';

vi.setConfig({ testTimeout: GAME_TIME });

const RACE = { game: 'voyage', options: { variant: 'race' } };

describeWith('redis-server', 'the real process and Redis', () => {
  it('waits for Redis at the start, says so, and can be stopped meanwhile', async () => {
    const { discord, bot } = await stage();
    const redis = await redisForTest();
    await redis.kill();
    const [stopped, patient] = [0, 1].map(() => bot({ REDIS_URL: redis.url }).launch());
    for (const process of [stopped, patient]) await process.logged(/Redis.*Waiting for it/);
    expect(await patient.health()).toEqual({ store: 'down', gateway: 'down' });
    expect(await stopped.kill('SIGTERM')).toBe(0);
    expect(discord.gateway.sessions).toEqual([]);
    await redis.restart();
    await patient.healthy();
  });

  it('says "not saved" while Redis is down or frozen, and plays on by itself afterwards', async () => {
    const { bot, sit, audit } = await stage();
    const redis = await redisForTest();
    const process = await bot({ REDIS_URL: redis.url }).start();
    const driver = await sit(RACE);
    for (const [harm, cure] of [
      [redis.kill, redis.restart],
      [redis.freeze, redis.thaw],
    ]) {
      const mover = await driver.mover();
      await harm();
      expect(await mover.press(driver.call, /Roll/)).toMatchObject({
        text: expect.stringMatching(/^Not saved.*try again/),
        viewer: { id: mover.id },
      });
      expect(await process.health()).toEqual({ store: 'down', gateway: 'up' });
      await cure();
      await process.healthy();
      await driver.playTurns(1);
    }
    expect((await audit(driver)).record.actions).toHaveLength(2);
  });

  it('answers late and truthfully when Redis stalls with the commit already sent', async () => {
    const { bot, sit, audit } = await stage();
    const redis = await redisForTest();
    await bot({ REDIS_URL: redis.url }).start();
    const driver = await sit(RACE);
    // Longer than the store waits. Reads are still served, so the move gets as far as its commit.
    await redis.call('CLIENT', 'PAUSE', 5000, 'WRITE');
    await driver.playTurns(1);
    expect((await audit(driver)).record.actions).toHaveLength(1);
    expect(driver.attempts.at(-1).verdict).toBe('confirmed');
  });

  it('lists a table that cannot be read as a dead letter, and harms no other', async () => {
    const { server, bot, sit, audit } = await stage();
    const redis = await redisForTest();
    const process = await bot({ REDIS_URL: redis.url }).start();
    const [damaged, sound] = [await sit({ ...RACE, channel: server.addChannel('other') }), await sit(RACE)];
    const [, id] = damaged.call.buttons[0].custom_id.split(':');
    const [key] = await redis.call('KEYS', `*${tableNames(id).table}`);
    await redis.call('SET', key, '{"format":1,"hands":[["skull"');
    await redis.call('ZADD', key.replace(tableNames(id).table, 'due'), 0, id);

    expect(await process.logged(/dead letter/)).toMatchObject({ level: 'error', table: id });
    expect((await (await damaged.mover()).press(damaged.call, /Roll/)).text).toMatch(/cannot be read/);
    await sound.playTurns(2);
    await audit(sound);
  });

  it('serves two shards from two processes, with the turns of both played from DMs', async () => {
    const { discord, bot, sit } = await stage();
    const { url } = await redisForTest();
    const channel = discord.addServer('Far harbour', 1).addChannel('games');
    const [zero, one] = await Promise.all(
      ['0', '1'].map((SHARDS) => bot({ REDIS_URL: url, SHARD_COUNT: '2', SHARDS }).start()),
    );
    expect(discord.gateway.connectedShards).toEqual([0, 1]);
    const driver = await sit({ channel });
    const answered = async (process) =>
      /interaction_answered/.test(await (await process.get('/metrics')).text());
    expect([await answered(zero), await answered(one)]).toEqual([false, true]);

    async function playFromDm(turn: number) {
      const mover = await driver.mover();
      await expect.poll(() => mover.dm.posts.length).toBeGreaterThan(0);
      const panel = await mover.press(mover.dm.posts[0], 'Take your turn');
      expect(panel.text).toContain('Far harbour');
      await mover.pick(panel, /→/);
      await mover.command(mover.dm, 'cartagena end');
      await expect.poll(() => turnNumber(driver.call)).toBe(turn + 1);
    }
    await playFromDm(0);
    // Delivery needs only REST, so shard 0 posts to a server whose own process is dead.
    await one.kill();
    await playFromDm(1);
    expect(driver.turnPosts.map(turnNumber)).toEqual([0, 1, 2]);
    expect(discord.callsTo('register')).toHaveLength(1);
  });

  it('plays on a three-node cluster, through the loss of each node', async () => {
    const { server, bot, sit, audit } = await stage();
    const cluster = await startRedisCluster();
    onTestFinished(() => cluster.stop());
    const process = await bot({ REDIS_URL: cluster.url }).start();
    await process.logged(/Redis Cluster/);
    const drivers = [];
    const tablesPerNode = () =>
      Promise.all(cluster.nodes.map(async (node) => (await node.call('KEYS', '*:start')).length));
    while ((await tablesPerNode()).includes(0))
      drivers.push(await sit({ ...RACE, channel: server.addChannel('games') }));

    for (const node of cluster.nodes) await node.restart();
    await cluster.whole();
    await process.healthy();
    for (const driver of drivers) {
      await driver.playTurns(2);
      expect((await audit(driver)).record.actions).toHaveLength(2);
    }
  });
});
