import { test } from 'vitest';
import { expectFairSwiss, sizesUpTo } from './pairing-checks.js';

test.each([2, 3, 4, 5])('Swiss at tables of %i is fair for every number of players', (tableSize) => {
  for (const players of sizesUpTo(128)) expectFairSwiss(players, tableSize);
});
