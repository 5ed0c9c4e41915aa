import { expect, it } from 'vitest';
import { startBot } from '../support/bot.js';
import { until } from '../support/until.js';

async function startedCup(prepare) {
  const bot = await startBot();
  const { discord, channel, blue, red } = bot;
  prepare(bot);
  await blue.command(channel, 'tournament new', {
    name: 'Cup',
    game: 'tortuga',
    format: 'round-robin',
    players: 3,
  });
  for (const player of [blue, red, discord.addUser('Green')])
    await player.command(channel, 'tournament join');
  await bot.wait();
  return bot;
}

const firstBoard = ({ threads }) =>
  until('a board', () => threads.at(-1)?.posts.find(({ files }) => files.length > 0));

it('finds the thread that Discord made but did not confirm, and takes no player’s thread for it', async () => {
  const { channel, wait } = await startedCup(({ discord }) =>
    discord.faults.fail('openThread', 'done-then-reset'),
  );
  const [made] = channel.threads;
  const forged = channel.addThread(made.name);
  await wait(10_000);
  expect(channel.threads).toEqual([made, forged]);
  expect([made.posts.length, forged.posts.length]).toEqual([2, 0]);
});

it('leaves the players’ names out of a thread’s if Discord refuses one', async () => {
  const { channel } = await startedCup(({ server }) => Object.assign(server, { forbiddenWords: /Red|Blue/ }));
  await firstBoard(channel);
  expect(channel.threads).toMatchObject([{ name: 'Table 1 · Cup · Round 1' }]);
});

it('waits for room under Discord’s cap on threads', async () => {
  const { server, channel, wait } = await startedCup(({ server }) =>
    Object.assign(server, { maxActiveThreads: 0 }),
  );
  expect(channel.posts.at(-1).text).toContain('as many active threads as Discord allows');
  server.maxActiveThreads = 1;
  await wait(5 * 60_000);
  expect((await firstBoard(channel)).pinged).toHaveLength(1);
});
