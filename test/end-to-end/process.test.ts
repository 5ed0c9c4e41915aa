import { describe, expect, it } from 'vitest';
import { turnNumber } from '../support/game-driver.js';
import { until } from '../support/until.js';
import { stage } from './stage.js';

// The real process on the embedded store, which needs nothing but Node.

describe('starting', () => {
  it('with a wrong token names the cure, and fails', async () => {
    const { bot } = await stage();
    const process = bot({ DISCORD_TOKEN: 'not.the.token' }).launch();
    expect(await process.exited).toBe(1);
    expect(process.stderr).toMatch(/^Discord does not accept DISCORD_TOKEN\..*Reset Token.*\n$/);
  });

  it('waits for Discord, reports its health, and leaves with the cure when its token is reset', async () => {
    const { discord, channel, blue, bot } = await stage();
    discord.faults.fail('application', 'reset', Number.POSITIVE_INFINITY);
    discord.gateway.heartbeatInterval = 2000;
    const process = bot().launch();
    await process.logged(/Discord cannot be reached.*Waiting for it/);
    await expect.poll(() => process.health()).toEqual({ store: 'up', gateway: 'down' });
    discord.faults.clear();
    await process.healthy();
    await blue.command(channel, 'game list');
    await expect
      .poll(async () => (await process.get('/metrics')).text())
      .toMatch(/event="interaction_answered"\} 1/);

    // discord.js#8486: the gateway is dead while the process lives.
    // The bot learns the heartbeat's interval from the first two.
    await expect.poll(() => discord.gateway.sessions[0].heartbeats).toBeGreaterThanOrEqual(2);
    discord.gateway.silence(0);
    await expect.poll(async () => (await process.get('/healthz')).status).toBe(503);
    discord.gateway.drop();
    await process.healthy();

    discord.gateway.drop(4004);
    expect(await process.exited).toBe(1);
    expect(process.stderr).toMatch(/Reset Token/);
  });
});

describe('stopping', () => {
  it('on SIGTERM finishes the reply and the delivery in hand, and exits with 0', async () => {
    const { discord, channel, blue, bot } = await stage();
    const process = await bot().start();
    const [reply, post] = [discord.faults.hold('reply'), discord.faults.hold('post')];
    const replying = blue.command(channel, 'cartagena new');
    await Promise.all([reply.reached, post.reached]);
    const exited = process.kill('SIGTERM');
    await expect.poll(() => discord.gateway.connectedShards).toEqual([]);
    reply.release();
    expect((await replying).text).toMatch(/table is open/);
    expect(process.isRunning).toBe(true);
    post.release();
    expect(await exited).toBe(0);
    expect(channel.posts).toHaveLength(1);
    expect(process.lines.slice(-2).map((line) => JSON.parse(line).level)).toEqual(['info', 'info']);
  });

  it.each(['before', 'after'])(
    'by kill -9 just %s Discord takes the board gives the next player one message',
    async (when) => {
      const { discord, channel, bot, sit, audit } = await stage();
      const process = await bot().start();
      const driver = await sit({ game: 'voyage', options: { variant: 'race' } });
      // What is held before is never released: that request dies with the process.
      const post = discord.faults.hold({ route: 'post', channel }, when);
      await driver.playTurns(1);
      await post.reached;
      await process.restart();
      await driver.playTurns(1);
      await until('the third turn', () => turnNumber(channel.posts.at(-1)) === 2);
      expect(discord.callsTo('post').filter(({ ids }) => ids[0] === channel.id)).toHaveLength(
        channel.posts.length + 1,
      );
      await audit(driver);
    },
  );
});

it('serves only ALLOWED_SERVERS', async () => {
  const { discord, server, channel, blue, bot } = await stage();
  const elsewhere = discord.addServer('Elsewhere').addChannel('games');
  await bot({ ALLOWED_SERVERS: server.id }).start();
  expect((await blue.command(elsewhere, 'cartagena new')).text).toMatch(/ALLOWED_SERVERS/);
  await blue.command(channel, 'cartagena new');
  await expect.poll(() => channel.posts).toHaveLength(1);
  expect(elsewhere.posts).toEqual([]);
});

it('runs a real 30-second clock: a reminder, and then the computer makes that one turn', async () => {
  const { bot, sit } = await stage();
  await bot().start();
  const driver = await sit({ options: { 'turn-time': '30s' } });
  const late = await driver.mover();
  const [first, second] = await until(
    'the deadline',
    () => driver.turnPosts.length > 1 && driver.turnPosts,
    200_000,
  );
  expect(second.text).toMatch(/ran out of time/);
  expect(second.mentioned).not.toContain(late.id);
  expect(second.madeAt - first.madeAt).toBeGreaterThanOrEqual(30_000);
  expect(late.dm.posts.filter(({ text }) => /your turn is waiting/.test(text))).toHaveLength(1);
}, 300_000);
