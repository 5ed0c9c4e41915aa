import { expect, test } from 'vitest';
import { playRandomTables } from './play.js';
import { Referee } from './referee.js';

test('the rules of the table hold, whatever four people do in whatever order', async () => {
  await playRandomTables(6);
  expect([...Referee.seen]).toContain('loss by leaving');
});
