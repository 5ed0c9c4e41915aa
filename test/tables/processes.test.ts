import { EventEmitter, once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { StoreDown } from '../../src/store/store.js';
import { TABLE_JOBS } from '../../src/tables/storage/keys.js';
import { MINUTE, SECOND } from '../../src/time-units.js';
import { LEASE_TERM, Lease } from '../../src/worker/lease.js';
import { Timers } from '../../src/worker/timers.js';
import { duel, playTurn, winNow } from '../support/app/cartagena-play.js';
import { closedGate } from '../support/app/gate.js';
import { CHANNEL, openTestApp } from '../support/app/test-app.js';
import { runUntil } from '../support/app/ticking.js';

// Server 900 is on shard 0.
const hearing = (shard) => ({ shardCount: 2, liveShards: () => [shard] });
const timedOut = (app) => () => app.last().text.includes('ran out of time');

function secondProcess({ store, chat, now }, shard) {
  return Object.assign(openTestApp({ store, chat, shards: hearing(shard) }), { now });
}

describe('a clock fires within two seconds of its time, and never before', () => {
  test.each(['30s', '47s', '20m'])('for a turn of %s', async (turnTime) => {
    const { app } = await duel({ mode: 'tortuga', 'turn-time': turnTime }, { shards: hearing(0) });
    const deadline = Number(/<t:(\d+):R>/.exec(app.last().text)[1]) * SECOND;
    await runUntil([app], timedOut(app));
    expect(app.now - deadline).toBeGreaterThanOrEqual(0);
    expect(app.now - deadline).toBeLessThanOrEqual(2 * SECOND);
  });

  test.each([0, 3, 7])('if the last move came through another process, at second %i', async (offset) => {
    const { app, first } = await duel({ mode: 'tortuga', 'turn-time': '30s' }, { shards: hearing(0) });
    const other = secondProcess(app, 1);
    const began = app.now;
    await runUntil([app, other], () => app.now >= began + offset * SECOND);
    other.person(first.name, { id: first.id });
    other.waitsForWork = false;
    await playTurn(other);
    await other.idle();
    const deadline = app.now + 30 * SECOND;
    await runUntil([app, other], timedOut(app));
    expect(app.now - deadline).toBeGreaterThanOrEqual(0);
    expect(app.now - deadline).toBeLessThanOrEqual(2 * SECOND);
  });
});

describe('the work of a process', () => {
  /** The first process cannot reach Discord, so it holds a board and the only timer for it. */
  async function withUndeliveredBoard() {
    const { app, second } = await duel({ mode: 'tortuga' }, { shards: hearing(0) });
    const other = secondProcess(app, 1);
    await other.tick();
    app.chat.delays.set(CHANNEL, () => Promise.reject(new Error('No route')));
    await playTurn(app);
    app.chat.delays.clear();
    return { app, other, isDelivered: () => app.last().pings[0] === second.id };
  }

  /** The first process hangs while it posts a board, so it holds the table's lease until that try fails. */
  async function withHangingDelivery(options) {
    const { app, second } = await duel({ mode: 'tortuga' }, options);
    const gate = new EventEmitter();
    const reached = once(gate, 'reached');
    app.chat.delays.set(CHANNEL, async () => {
      gate.emit('reached');
      await once(gate, 'open');
      throw new Error('No route');
    });
    app.waitsForWork = false;
    await playTurn(app);
    await reached;
    app.chat.delays.clear();
    return {
      app,
      isDelivered: () => app.last().pings[0] === second.id,
      failDelivery: () => gate.emit('open'),
    };
  }

  test('that dies is taken over within half a minute', async () => {
    const { app, other, isDelivered } = await withUndeliveredBoard();
    await runUntil([other], isDelivered);
    expect(other.now - app.now).toBeLessThan(30 * SECOND);
  });

  test.each(['lease', 'pause between tries'])(
    'whose clock was ahead is taken over at once, though its %s seems to run on',
    async (what) => {
      const { app, isDelivered, failDelivery } = await withHangingDelivery({ shards: hearing(0) });
      if (what !== 'lease') {
        failDelivery();
        await app.idle();
      }
      const other = secondProcess({ ...app, now: app.now - 100 * SECOND }, 1);
      await runUntil([other], isDelivered).finally(failDelivery);
      expect(other.now - app.now).toBeLessThan(-90 * SECOND);
    },
  );

  test.each([
    ['is taken back at once if no other can use the store', true],
    ['is left until its lease ends if others can', false],
  ])('that dies in mid-delivery %s', async (_, isOnlyProcess) => {
    const { app, isDelivered, failDelivery } = await withHangingDelivery({ isOnlyProcess });
    const restarted = openTestApp({ store: app.store, chat: app.chat, isOnlyProcess });
    restarted.now = app.now;
    await runUntil([restarted], isDelivered).finally(failDelivery);
    expect(restarted.now - app.now >= LEASE_TERM).toBe(!isOnlyProcess);
  });

  test('that was paused past its lease writes nothing when it wakes', async () => {
    const gate = closedGate();
    const writer = (value, wait) => () => [
      {
        name: 'writer',
        async handle({ event }, { store }) {
          if (event.type !== 'game-ended') return false;
          await wait?.();
          return store.commit(0, [], [{ op: 'put', name: 'written-by', value }]);
        },
      },
    ];
    const { app } = await duel({}, { moreHandlers: writer('the paused process', gate.wait) });
    app.waitsForWork = false;
    await winNow(app);
    await expect.poll(() => [gate.reached, app.last().files.length]).toEqual([1, 2]);
    const other = openTestApp({ store: app.store, chat: app.chat, moreHandlers: writer('the next process') });
    other.now = app.now + LEASE_TERM + 2 * SECOND;
    await other.catchUp();
    app.now = other.now;
    gate.open();
    await app.idle();
    expect(await app.store.read(0, ['written-by'])).toEqual(['the next process']);
  });

  test('that was paused on its way to the store, with a timeout to commit, times nobody out', async () => {
    const { app } = await duel({ mode: 'tortuga', 'turn-time': '1h' });
    const gate = closedGate();
    const isTimeout = ({ value }) => value?.includes('"expired":true');
    async function commit(bucket, expected, writes) {
      if (writes.some(isTimeout)) await gate.wait();
      return app.store.commit(bucket, expected, writes);
    }
    const paused = openTestApp({ store: { ...app.store, commit }, chat: app.chat });
    const working = paused.wait(60 * MINUTE);
    await expect.poll(() => gate.reached).toBe(1);
    // Another process takes the lease. It has changed nothing yet, so only the fence can stop the commit.
    const { id, revision } = await app.table();
    const options = { store: app.store, leaseHolder: 'next', now: () => paused.now + LEASE_TERM };
    expect(await new Lease(options, { kind: TABLE_JOBS, id }).take()).toBe(true);
    gate.open();
    await working;
    expect((await app.table()).revision).toBe(revision);
  });

  test('that stops is taken over at the next heartbeat', async () => {
    const { app, other, isDelivered } = await withUndeliveredBoard();
    await app.stop();
    await runUntil([other], isDelivered);
    expect(other.now - app.now).toBeLessThanOrEqual(10 * SECOND);
  });

  test('that died long ago is found by the slow sweep, in time for its clock', async () => {
    const { app } = await duel({ mode: 'tortuga', 'turn-time': '1h' }, { shards: hearing(0) });
    const other = secondProcess(app, 0);
    await runUntil([other], timedOut(app), SECOND);
    expect(other.now - app.now).toBe(60 * MINUTE);
  });
});

test('after a restart, the tables that have waited longest go first', async () => {
  const app = openTestApp();
  const channels = ['205', '201', '209', '203', '207'];
  await app.stop();
  for (const channelId of channels) {
    app.now += SECOND;
    await app.person('Host', { channelId }).run('cartagena new');
  }
  const timers = new Timers(app.store, TABLE_JOBS, () => app.now);
  await timers.sweep();
  const tables = await Promise.all(channels.map(app.table));
  expect(timers.takeDue()).toEqual(tables.map(({ id }) => id));
});

test('the seconds in which the store turned a player away are given back', async () => {
  const { app, first } = await duel({ mode: 'tortuga', 'turn-time': '30s' }, { shards: hearing(0) });
  const began = app.now;
  await runUntil([app], () => app.now >= began + 29.5 * SECOND);
  const { read } = app.store;
  app.store.read = () => Promise.reject(new StoreDown(false));
  app.waitsForWork = false;
  expect((await first.run('game turn')).text).toContain('Not saved');
  app.store.read = read;
  await runUntil([app], timedOut(app));
  // The last heartbeat before the failure was at second 22.5, for the reminder.
  expect(app.now - began).toBeGreaterThanOrEqual(37 * SECOND);
});
