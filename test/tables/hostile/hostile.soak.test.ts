import { expect, test } from 'vitest';
import { playRandomTables } from './play.js';
import { Referee } from './referee.js';

test('the rules of the table hold at many tables, which reach every rare case', async () => {
  await playRandomTables(Number(process.env.HOSTILE_RUNS ?? 40));
  expect([...Referee.seen].sort()).toEqual([
    'cancelled by consent',
    'erased',
    'kept seat freed',
    'left for free',
    'loss by leaving',
    'paused by consent',
    'turn after a handover',
  ]);
}, 600_000);
