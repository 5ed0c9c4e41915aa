import { expect, it } from 'vitest';
import { MINUTE } from '../../src/time-units.js';
import { startBot } from '../support/bot.js';

it('a game goes on as text when every picture is refused', async () => {
  const { discord, startGame, wait } = await startBot();
  discord.explicitFiles = /./;
  const driver = await startGame();
  await driver.playTurns(2);
  await wait();
  const mover = await driver.mover();
  const asText = { files: [], text: expect.stringContaining('Discord refused') };
  expect(driver.turnPosts).toHaveLength(3);
  expect(driver.currentTurnPost).toMatchObject({ ...asText, pinged: [mover.id] });
  expect(mover.dm.posts.at(-1)).toMatchObject({ ...asText, buttons: [{}] });
});

it('a refused picture is explained in the language of its reader', async () => {
  const { discord, channel, red, startGame } = await startBot();
  discord.explicitFiles = /./;
  await startGame();
  red.locale = 'uk';
  expect((await red.command(channel, 'game board')).text).toContain('Discord відхилив');
});

it('a bot flagged as spam tells each player once, and does not blame their settings', async () => {
  const { discord, channel, blue, red, startGame, wait } = await startBot();
  discord.quarantined = true;
  const driver = await startGame();
  await driver.playTurns(2);
  await wait();
  const remarks = channel.posts.filter(({ text }) => text.includes('direct messages'));
  expect(remarks.flatMap(({ pinged }) => pinged).toSorted()).toEqual([blue.id, red.id]);
  expect(remarks.map(({ text }) => text).join()).not.toContain('Privacy Settings');
  expect(discord.callsTo('openDirect').length).toBeLessThanOrEqual(2);
});

it('a lobby that was deleted before its second try comes back at its next change', async () => {
  const { discord, channel, blue, red, wait } = await startBot();
  discord.faults.fail('post', 'done-then-502');
  const firstShown = new Promise((resolve) => discord.on('shown', ({ viewer }) => viewer || resolve(null)));
  firstShown.then(() => Object.assign(channel.posts[0], { deleted: true }));
  await blue.command(channel, 'cartagena new');
  await wait(MINUTE);
  expect(discord.callsTo('post').at(-1).code).toBe(10008);
  expect([...channel.posts, ...blue.dm.posts]).toEqual([]);
  await red.command(channel, 'game join');
  await wait();
  expect(channel.posts.filter(({ text }) => /Blue.*Red/s.test(text))).toHaveLength(1);
});

it('a turn that AutoMod blocks comes by DM, with the reason', async () => {
  const { discord, channel, blue, red, startGame, wait } = await startBot();
  const driver = await startGame();
  const next = (await driver.mover()) === blue ? red : blue;
  discord.faults.refuse({ route: 'post', channel }, { status: 400, code: 200000 });
  await driver.playTurns(1);
  await wait();
  expect(next.dm.posts.at(-1).text).toContain('AutoMod');
});
