import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryStore } from '../../src/store/memory.js';
import { LEASE_TERM, Lease, LeaseLost } from '../../src/worker/lease.js';
import { closedGate } from '../support/app/gate.js';

const kind = { name: 'chore', buckets: [0], due: 'due', deadLetters: 'aside', bucketOf: () => 0 };
const put = (value) => [{ op: 'put', name: 'written', value }];
const leaseOn = (store, leaseHolder, time, id = 'one') =>
  new Lease({ store, leaseHolder, now: () => time }, { kind, id });

test('a lease is another’s until its term has passed, or it is released', async () => {
  const store = memoryStore();
  await leaseOn(store, 'first', 0).take();
  expect(await leaseOn(store, 'second', LEASE_TERM - 1).take()).toBe(false);
  const second = leaseOn(store, 'second', LEASE_TERM);
  expect([await second.take(), await second.release(100_000)]).toEqual([true, true]);
  expect(await store.lowest({ bucket: 0, name: 'due' }, 1e6, 9)).toEqual([{ member: 'one', score: 100_000 }]);
  await expect(second.store.commit(0, [], put('late'))).rejects.toThrow(LeaseLost);
  expect(await leaseOn(store, 'third', LEASE_TERM).take()).toBe(true);
});

test('no commit is made after a takeover, however the calls of the two processes interleave', async () => {
  const outcomes = new Set();
  const buckets = fc.array(fc.nat(2), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(fc.scheduler(), buckets, async (scheduler, buckets) => {
    const store = memoryStore();
    const made = [];
    async function commit(bucket, expected, writes) {
      const isMade = await store.commit(bucket, expected, writes);
      if (isMade && writes.some(({ name }) => name === 'written')) made.push('write');
      if (isMade && writes.some(({ value }) => value?.includes('"second"'))) made.push('takeover');
      return isMade;
    }
    // A call can be held up on its way to the store, and again on its way back.
    const delayed =
      (call) =>
      (...args) =>
        scheduler.schedule(Promise.resolve()).then(() => scheduler.schedule(call(...args)));
    const slow = { ...store, read: delayed(store.read), commit: delayed(commit) };
    const first = leaseOn(slow, 'first', 0);
    await scheduler.waitFor(first.take());
    const writing = buckets.map((bucket) => first.store.commit(bucket, [], put('first')));
    async function takeOver() {
      while (!(await leaseOn(slow, 'second', LEASE_TERM).take()));
    }
    const [, ...results] = await scheduler.waitFor(Promise.allSettled([takeOver(), ...writing]));
    expect(made.at(-1)).toBe('takeover');
    for (const { status, reason } of results) outcomes.add(reason?.constructor ?? status);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(outcomes).toEqual(new Set(['fulfilled', LeaseLost]));
});

test('a takeover of another job, which changes the same fence, costs a commit only a second try', async () => {
  const store = memoryStore();
  const other = leaseOn(store, 'dead', 0, 'two');
  await other.take();
  await other.store.commit(1, [], put('dead'));
  const gate = closedGate();
  const commit = async (bucket, ...rest) => {
    if (bucket === 1) await gate.wait();
    return store.commit(bucket, ...rest);
  };
  const lease = leaseOn({ ...store, commit }, 'alive', LEASE_TERM);
  await lease.take();
  const writing = lease.store.commit(1, [], put('alive'));
  await expect.poll(() => gate.reached).toBe(1);
  await leaseOn(store, 'next', LEASE_TERM, 'two').take();
  gate.open();
  expect([await writing, gate.reached, await store.read(1, ['written'])]).toEqual([true, 2, ['alive']]);
});
