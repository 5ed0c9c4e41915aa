import { expect, test } from 'vitest';
import { RequestBudget } from '../../src/discord/rest/request-budget.js';
import { range } from '../../src/lists.js';

function budgetAfter(posts) {
  const clock = { now: 0 };
  const queue = { length: 0 };
  const budget = new RequestBudget(
    50,
    () => queue.length > 0,
    () => clock.now,
  );
  for (const _ of range(posts)) budget.spend();
  const delays = (edit, count) => range(count).map(() => budget.delayFor(edit));
  return { clock, queue, delays };
}
const sent = (delays) => delays.filter((delay) => delay === 0).length;

test('edits take only what new messages leave of a second, and tidying less than updates', () => {
  const { clock, delays } = budgetAfter(20);
  expect([sent(delays('tidying', 50)), sent(delays('update', 50))]).toEqual([27, 1]);
  clock.now += 1000;
  expect(sent(delays('update', 50))).toBe(48);
});

test('no edit joins a queue of requests, in which it would hold up new messages', () => {
  const { queue, delays } = budgetAfter(0);
  queue.length = 1;
  expect(sent(delays('update', 5))).toBe(0);
  queue.length = 0;
  expect(sent(delays('update', 5))).toBe(5);
});

test('edits that wait come back one after another, within a minute', () => {
  const delays = budgetAfter(50).delays('tidying', 3000);
  expect(delays.slice(0, 3)).toEqual([1040, 1080, 1120]);
  expect(Math.max(...delays)).toBeLessThanOrEqual(60_040);
});
