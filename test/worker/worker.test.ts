import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { memoryStore } from '../../src/store/memory.js';
import { readMembers } from '../../src/store/rankings.js';
import { HOUR, SECOND } from '../../src/time-units.js';
import { NEVER } from '../../src/worker/jobs.js';
import { Worker } from '../../src/worker/worker.js';

const kind = { name: 'chore', buckets: [0], due: 'due', deadLetters: 'aside', bucketOf: () => 0 };

function workerOn(store, run) {
  const clock = { now: 1e12 };
  const stopper = new AbortController();
  const worker = new Worker({
    ...{ store, leaseHolder: 'only', log: pino({ level: 'silent' }), stopping: stopper.signal },
    ...{ now: () => clock.now, count() {}, onStoreDown() {} },
  });
  worker.handle(kind, run);
  return { worker, clock, stop: () => stopper.abort() };
}

const finish = ({ lease }) => lease.release(NEVER).then(() => NEVER);
const fail = () => Promise.reject(new Error('A fault of ours'));
const deadLetters = (store) => readMembers(store, { bucket: 0, name: 'aside' });

async function withDeadLetter() {
  const store = memoryStore();
  const run = vi.fn(finish).mockImplementationOnce(fail);
  const { worker, clock } = workerOn(store, run);
  worker.wake({ kind, id: 'one' });
  await worker.idle();
  expect(await deadLetters(store)).toEqual(['one']);
  return { store, run, worker, clock };
}

test('a job that fails is a dead letter, and is tried again after an hour', async () => {
  const { store, run, worker, clock } = await withDeadLetter();
  clock.now += HOUR - SECOND;
  await worker.catchUp();
  expect(run).toHaveBeenCalledTimes(1);
  clock.now += SECOND;
  await worker.catchUp();
  expect([run.mock.calls.length, await deadLetters(store)]).toEqual([2, []]);
});

test('a dead letter is tried again at the next start', async () => {
  const { store } = await withDeadLetter();
  const { worker, stop } = workerOn(store, finish);
  const working = worker.run();
  await expect.poll(() => deadLetters(store)).toEqual([]);
  stop();
  await working;
});
