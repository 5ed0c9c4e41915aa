// A process that started while the system clock was wrong has been killed. Others must find the work that it put off.
import { expect, test } from 'vitest';
import { StoreDown } from '../../src/store/store.js';
import { DAY, MINUTE, SECOND } from '../../src/time-units.js';
import { duel } from '../support/app/cartagena-play.js';
import { openTestApp } from '../support/app/test-app.js';
import { runUntil } from '../support/app/ticking.js';
import { signUp } from '../tournaments/test-tournament.js';

const hearing = (...shards) => ({ shardCount: 1, liveShards: () => shards });

function processAt(now, { store, chat }, shards) {
  return Object.assign(openTestApp({ store, chat, shards }), { now });
}

test.each([
  ['two minutes', 2 * MINUTE],
  ['30 days', 30 * DAY],
])('a round goes on opening after a clock that was %s ahead', async (_, error) => {
  const { app, organiser } = await signUp(4);
  const trueTime = app.now;
  app.now += error;
  await organiser.run('tournament start');
  expect(app.chat.threads).toHaveLength(1);
  // With no shards it writes no heartbeat that could show the wrong clock.
  await app.stop();
  const next = processAt(trueTime, app);
  await runUntil([next], () => next.now > trueTime + 5 * SECOND);
  expect(app.chat.threads).toHaveLength(2);
});

test.each([
  ['had heard Discord', hearing(0), false],
  ['had not yet heard Discord', hearing(), false],
  ['was noticed by a process that then died too', hearing(0), true],
])('a turn times out after a clock that was 30 days ahead, and %s', async (_, shards, isNoticedInVain) => {
  const { app } = await duel({ mode: 'tortuga', 'turn-time': '5m' }, { shards: hearing(0) });
  await processAt(app.now + 30 * DAY, app, shards).catchUp();
  if (isNoticedInVain) {
    const commit = (bucket, expected, writes) =>
      writes.some(({ name }) => name.startsWith('lease:'))
        ? Promise.reject(new StoreDown(false))
        : app.store.commit(bucket, expected, writes);
    // It writes its heartbeat, but runs no job.
    await processAt(app.now, { ...app, store: { ...app.store, commit } }, hearing(0)).catchUp();
  }
  const next = processAt(app.now, app, hearing(0));
  await runUntil([next], () => next.now > app.now + 7 * MINUTE, SECOND);
  expect(app.last().text).toContain('ran out of time');
});
