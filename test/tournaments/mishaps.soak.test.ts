import { expect, test } from 'vitest';
import { playWithCutCommit } from './each-game-once.js';

test.each([false, true])(
  'each game is opened once and counted once, whichever commit is cut off (made: %s)',
  async (isCommitted) => {
    let diesAt = 1;
    while (await playWithCutCommit(diesAt, isCommitted)) diesAt++;
    expect(diesAt).toBeGreaterThan(20);
  },
  300_000,
);
