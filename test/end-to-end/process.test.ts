import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { VERSION } from '../../src/version.js';
import { turnNumber } from '../support/game-driver.js';
import { inSoak, sized } from '../support/soak.js';
import { until } from '../support/until.js';
import { setUpEndToEnd } from './set-up.js';

// The real process on the embedded store, which needs nothing but Node.

describe('starting', () => {
  it('with a wrong token fails, and says how to fix it', async () => {
    const { createBot } = await setUpEndToEnd();
    const bot = createBot({ DISCORD_TOKEN: 'not.the.token' }).launch();
    expect(await bot.exited).toBe(1);
    expect(bot.stderr).toMatch(/^Discord does not accept DISCORD_TOKEN\..*Reset Token.*\n$/);
  });

  inSoak(() => {
    it('logs its version first, and then any doubt about its settings', async () => {
      const { folder, createBot } = await setUpEndToEnd();
      writeFileSync(join(folder, '.env'), 'NODE_EXTRA_CA_CERTS=ca.pem');
      const bot = await createBot().start();
      expect(bot.lines.slice(0, 2).map((line) => JSON.parse(line))).toMatchObject([
        { version: VERSION },
        { level: 'warn', msg: expect.stringContaining('NODE_EXTRA_CA_CERTS') },
      ]);
    });
  });

  it('waits for Discord, reports its health, and exits with advice when its token is reset', async () => {
    const { discord, channel, blue, createBot } = await setUpEndToEnd();
    discord.faults.fail('application', 'reset', Number.POSITIVE_INFINITY);
    discord.gateway.heartbeatInterval = 2000;
    const bot = createBot().launch();
    await bot.logged(/Discord cannot be reached.*Waiting for it/);
    await expect.poll(() => bot.health()).toEqual({ store: 'up', gateway: 'down' });
    discord.faults.clear();
    await bot.healthy();
    await blue.command(channel, 'game list');
    await expect
      .poll(async () => (await bot.get('/metrics')).text())
      .toMatch(/event="interaction_answered"\} 1/);

    discord.faults.apiDown = true;
    await expect.poll(() => bot.health()).toEqual({ store: 'up', gateway: 'up', api: 'down' });
    discord.faults.clear();
    await bot.healthy();

    // discord.js#8486: the gateway is dead while the process lives.
    // The bot learns the heartbeat's interval from the first two.
    await expect.poll(() => discord.gateway.sessions[0].heartbeats).toBeGreaterThanOrEqual(2);
    discord.gateway.silence(0);
    await expect.poll(async () => (await bot.get('/healthz')).status).toBe(503);
    discord.gateway.drop();
    await bot.healthy();

    discord.gateway.drop(4004);
    expect(await bot.exited).toBe(1);
    expect(bot.stderr).toMatch(/Reset Token/);
  });
});

describe('stopping', () => {
  it('on SIGTERM finishes the reply and the delivery in progress, and exits with 0', async () => {
    const { discord, channel, blue, createBot } = await setUpEndToEnd();
    const bot = await createBot().start();
    const [reply, post] = [discord.faults.hold('reply'), discord.faults.hold('post')];
    const replying = blue.command(channel, 'cartagena new');
    await Promise.all([reply.reached, post.reached]);
    const exited = bot.kill('SIGTERM');
    await expect.poll(() => discord.gateway.connectedShards).toEqual([]);
    reply.release();
    expect((await replying).text).toMatch(/table is open/);
    expect(bot.isRunning).toBe(true);
    post.release();
    expect(await exited).toBe(0);
    expect(channel.posts).toHaveLength(1);
    expect(bot.lines.slice(-2).map((line) => JSON.parse(line).level)).toEqual(['info', 'info']);
  });

  it.each(sized(['after'], ['before', 'after']))(
    'by kill -9 just %s Discord accepts the board: the board is posted once',
    async (when) => {
      const { discord, channel, createBot, startGame, audit } = await setUpEndToEnd();
      const bot = await createBot().start();
      const driver = await startGame(
        sized(
          { game: 'cartagena', options: { mode: 'tortuga' } },
          { game: 'voyage', options: { variant: 'race' } },
        ),
      );
      // The request is never released, so it ends when the process is killed.
      const post = discord.faults.hold({ route: 'post', channel }, when);
      await driver.playTurns(1);
      await post.reached;
      await bot.restart();
      await driver.playTurns(1);
      await until('the third turn', () => turnNumber(channel.posts.at(-1)) === 2);
      expect(discord.callsTo('post').filter(({ ids }) => ids[0] === channel.id)).toHaveLength(
        channel.posts.length + 1,
      );
      await audit(driver);
    },
  );
});

inSoak(() => {
  it('serves only ALLOWED_SERVERS', async () => {
    const { discord, server, channel, blue, createBot } = await setUpEndToEnd();
    const elsewhere = discord.addServer('Elsewhere').addChannel('games');
    await createBot({ ALLOWED_SERVERS: server.id }).start();
    expect((await blue.command(elsewhere, 'cartagena new')).text).toMatch(/ALLOWED_SERVERS/);
    await blue.command(channel, 'cartagena new');
    await expect.poll(() => channel.posts).toHaveLength(1);
    expect(elsewhere.posts).toEqual([]);
  });
});

inSoak(() => {
  it('runs a real 30-second clock: a reminder, and then the computer makes that one turn', async () => {
    const { createBot, startGame } = await setUpEndToEnd();
    await createBot().start();
    const driver = await startGame({ options: { 'turn-time': '30s' } });
    const late = await driver.mover();
    const [first, second] = await until(
      'the deadline',
      () => driver.turnPosts.length > 1 && driver.turnPosts,
      200_000,
    );
    expect(second.text).toMatch(/ran out of time/);
    expect(second.mentioned).not.toContain(late.id);
    expect(second.createdAt - first.createdAt).toBeGreaterThanOrEqual(30_000);
    expect(late.dm.posts.filter(({ text }) => /your turn is waiting/.test(text))).toHaveLength(1);
  }, 300_000);
});
