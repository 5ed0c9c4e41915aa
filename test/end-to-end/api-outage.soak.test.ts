import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { turnNumber } from '../support/game-driver.js';
import { setUpEndToEnd } from './set-up.js';

test('while the API fails and the gateway stays up, health says so and no turn is lost', async () => {
  const { discord, channel, createBot, startGame } = await setUpEndToEnd();
  const bot = await createBot().start();
  const driver = await startGame({ options: { mode: 'tortuga', 'turn-time': '30s' } });
  await expect.poll(() => driver.turnPosts).toHaveLength(1);

  discord.faults.apiDown = true;
  await sleep(5000);
  discord.faults.ban = 'html-403';
  await sleep(35_000);
  expect((await bot.get('/healthz')).status).toBe(503);
  expect(await bot.health()).toEqual({ store: 'up', gateway: 'up', api: 'down' });
  expect(await bot.metric('portolan_up{part="api"}')).toBe(0);
  discord.faults.clear();
  await bot.healthy();
  expect(await bot.health()).toEqual({ store: 'up', gateway: 'up' });

  await driver.playTurns(1);
  await expect.poll(() => driver.turnPosts.map(turnNumber)).toEqual([0, 1]);
  expect(driver.count('confirmed')).toBeGreaterThan(0);
  expect(channel.posts.filter(({ text }) => /ran out of time/.test(text))).toEqual([]);
}, 120_000);
