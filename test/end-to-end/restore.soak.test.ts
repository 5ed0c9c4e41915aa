import { expect, it } from 'vitest';
import { portolanHere } from '../support/command-line.js';
import { describeWith } from '../support/programs.js';
import { redisForTest, setUpEndToEnd } from './set-up.js';

async function restoreWhileRunning(env) {
  const { createBot, startGame, folder } = await setUpEndToEnd();
  const portolan = (...args) => portolanHere(folder, args, env);
  const bot = await createBot(env).start();
  const driver = await startGame();
  const [first] = driver.currentTurnPost.mentioned;
  expect((await portolan('backup', 'games.backup')).code).toBe(0);
  await driver.playTurns(1);
  const second = await driver.mover();

  expect(await portolan('restore', 'games.backup', '--overwrite')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^A bot is running on .*nothing was restored/),
  });
  expect((await second.command(driver.channel, 'game turn')).text).toMatch(/Action.1.of.3/);

  // A killed bot cannot say that it has stopped, so the restore waits until its heartbeat is overdue.
  await bot.kill();
  expect((await portolan('restore', 'games.backup', '--overwrite')).stdout).toContain('Restored 1 table');
  await bot.start();
  await expect
    .poll(() => driver.channel.posts.at(-1))
    .toMatchObject({ text: expect.stringContaining('restored from a backup'), pinged: [first] });

  await bot.kill('SIGTERM');
  expect((await portolan('restore', 'games.backup', '--overwrite')).stdout).toMatch(/^Restored 1 table/);
}

const TITLE = 'a restore is refused while the bot runs, and goes ahead once it has stopped';

it(`on the embedded store, ${TITLE}`, () => restoreWhileRunning({}));

describeWith('redis-server', 'on Redis', () => {
  it(TITLE, async () => restoreWhileRunning({ REDIS_URL: (await redisForTest()).url }));
});
