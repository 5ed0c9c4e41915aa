import { expect, onTestFinished, test } from 'vitest';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { HOUR, SECOND } from '../../src/time-units.js';
import { confirmed } from '../support/app/managing.js';
import { standingOf } from '../support/app/stored.js';
import { openTestApp } from '../support/app/test-app.js';
import { scratchFolder } from '../support/scratch.js';
import { signUp } from './test-tournament.js';

/** A sign-up of three, and a second process on its store and chat that can be paused. */
async function twoProcesses(options = {}) {
  const store = openEmbeddedStore(scratchFolder());
  onTestFinished(() => store.close());
  const cup = await signUp(3, { starts: '1h', ...options }, { store });
  const { app } = cup;
  let trap = null;
  async function step(what: string) {
    if (!trap?.pattern.test(what)) return;
    const { onPaused } = trap;
    trap = null;
    await new Promise(onPaused);
  }
  const gated =
    (name) =>
    async (...args) => {
      await step(`before ${name} in ${args[0].channelId}`);
      const sent = await app.chat.messenger[name](...args);
      await step(`after ${name}`);
      return sent;
    };
  const messenger = { ...app.chat.messenger, openThread: gated('openThread'), edit: gated('edit') };
  const commit = (bucket, expected, writes) =>
    step(`commit ${JSON.stringify(writes)}`).then(() => store.commit(bucket, expected, writes));
  const other = openTestApp({ store: { ...store, commit }, chat: { ...app.chat, messenger } });

  /** The second process works until its next step that matches. It stands still for 10 s, and then goes on. */
  async function pausedAt(pattern, meanwhile = async () => {}) {
    other.now = app.now;
    let working: Promise<void>;
    const resume = await new Promise<() => void>((onPaused, reject) => {
      trap = { pattern, onPaused };
      working = other.catchUp().then(() => reject(new Error(`No step matched ${pattern}`)));
    });
    app.now += 10 * SECOND;
    await meanwhile();
    await cup.settle();
    other.now = app.now;
    resume();
    await working;
    await other.wait(3 * SECOND);
    await app.wait(3 * SECOND);
    expect([...app.logs, ...other.logs]).toEqual([]);
  }
  app.now += HOUR;
  async function cancel() {
    app.waitsForWork = false;
    await confirmed(cup.organiser, 'tournament cancel');
    app.waitsForWork = true;
  }
  return { ...cup, pausedAt, cancel };
}

const OPENS_TABLE = /^commit .*"channel:/;

test.each([/before openThread/, /after openThread/, /^commit .*threadId\\":\\"/, OPENS_TABLE])(
  'a process that is paused at %s opens no second game',
  async (pattern) => {
    const cup = await twoProcesses();
    const { messenger } = cup.app.chat;
    const { findThread } = messenger;
    // Discord may not list a thread that it is still making.
    messenger.findThread = async () => null;
    await cup.pausedAt(pattern);
    messenger.findThread = findThread;
    await cup.playOut();
    expect(await cup.tables()).toHaveLength(3);
    expect(cup.rows()).toEqual(['Player 1: 2', 'Player 2: 1', 'Player 3: 0']);
    for (const player of cup.players) expect(await standingOf(cup.app, player)).toMatchObject({ played: 2 });
  },
);

test('a paused process opens no game of a tournament that was cancelled meanwhile', async () => {
  const cup = await twoProcesses();
  await cup.pausedAt(OPENS_TABLE, cup.cancel);
  expect(await cup.tables()).toEqual([]);
});

test('a paused process ends no game of a tournament that was cancelled meanwhile', async () => {
  const cup = await twoProcesses({ 'round-days': 1, 'turn-time': '3d' });
  await cup.settle();
  cup.app.now += 25 * HOUR;
  await cup.pausedAt(/^commit .*tournament-table-last-day/, cup.cancel);
  expect(await cup.tables()).toMatchObject([{ status: 'playing' }]);
});

test('standings that a paused process puts over newer ones are put right', async () => {
  const cup = await twoProcesses({ 'round-days': 1, 'turn-time': '3d' });
  await cup.settle();
  cup.app.now += 25 * HOUR;
  await cup.pausedAt(/before edit in 100$/, () => cup.settle().then(cup.playOut));
  expect(cup.standings().text).toContain('Final standings');
});
