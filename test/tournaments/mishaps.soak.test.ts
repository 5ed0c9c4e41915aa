import { expect, test } from 'vitest';
import { playWithCutCommit } from './each-game-once.js';
import { signUp } from './test-tournament.js';

test.each([false, true])(
  'each game is opened once and counted once, whichever commit is cut off (made: %s)',
  async (isCommitted) => {
    let diesAt = 1;
    while (await playWithCutCommit(diesAt, isCommitted)) diesAt++;
    expect(diesAt).toBeGreaterThan(20);
  },
);

test('the 128th player starts a Swiss, whose 64 games open one at a time', async () => {
  const cup = await signUp(127, { format: 'swiss' });
  await cup.app.person('Last').run('tournament join');
  expect(cup.app.chat.threads).toHaveLength(1);
  await cup.settle();
  expect(await cup.running()).toHaveLength(64);
});
