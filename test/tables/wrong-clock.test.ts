// A process that started while the system clock was wrong has ended. Others must find the work that it put off.
import { expect, test } from 'vitest';
import { HEARTBEATS } from '../../src/clocks/uptime.js';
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

function unableToWrite(names, { store, chat }) {
  const commit = (bucket, expected, writes) =>
    writes.some(({ name }) => names.test(name))
      ? Promise.reject(new StoreDown(false))
      : store.commit(bucket, expected, writes);
  return { store: { ...store, commit }, chat };
}

async function expectTimeout(app) {
  const next = processAt(app.now, app, hearing(0));
  await runUntil([next], () => next.now > app.now + 7 * MINUTE, SECOND);
  expect(app.last().text).toContain('ran out of time');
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
  await app.stop();
  // Not even a heartbeat is left to show the wrong clock.
  await app.store.commit(HEARTBEATS.bucket, [], [{ op: 'remove', name: HEARTBEATS.name }]);
  const next = processAt(trueTime, app);
  await runUntil([next], () => next.now > trueTime + 5 * SECOND);
  expect(app.chat.threads).toHaveLength(2);
});

test('a turn times out after a clock that was 30 days ahead, and was stopped before it heard Discord', async () => {
  const { app } = await duel({ mode: 'tortuga', 'turn-time': '5m' }, { shards: hearing(0) });
  const wrong = processAt(app.now + 30 * DAY, app, hearing());
  await wrong.catchUp();
  await wrong.stop();
  await expectTimeout(app);
});

test('a turn times out after a clock that was 30 days ahead, and died before its first heartbeat', async () => {
  const { app } = await duel({ mode: 'tortuga', 'turn-time': '5m' }, { shards: hearing(0) });
  await processAt(app.now + 30 * DAY, unableToWrite(/^heartbeats$/, app), hearing()).catchUp();
  await expectTimeout(app);
});

test.each([
  ['had heard Discord', hearing(0), false],
  ['had not yet heard Discord', hearing(), false],
  ['was noticed by a process that then died too', hearing(0), true],
])('a turn times out after a clock that was 30 days ahead, and %s', async (_, shards, isNoticedInVain) => {
  const { app } = await duel({ mode: 'tortuga', 'turn-time': '5m' }, { shards: hearing(0) });
  await processAt(app.now + 30 * DAY, app, shards).catchUp();
  if (isNoticedInVain) {
    // It writes its heartbeat, but runs no job.
    await processAt(app.now, unableToWrite(/^lease:/, app), hearing(0)).catchUp();
  }
  await expectTimeout(app);
});
