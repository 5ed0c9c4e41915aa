import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TaskPools } from '../../commands/tasks/task-pools.js';
import { range } from '../../src/lists.js';
import { readStanding } from '../../src/players/ratings.js';
import { readMembers } from '../../src/store/rankings.js';
import { TABLE_JOBS, tableKey } from '../../src/tables/storage/keys.js';
import { HOUR, MINUTE, SECOND } from '../../src/time-units.js';
import { duel, playTurn, winNow } from '../support/app/cartagena-play.js';
import { closedGate } from '../support/app/gate.js';
import { playTurnsAndWait } from '../support/app/slow-computer.js';
import { CHANNEL, openTestApp, SERVER } from '../support/app/test-app.js';
import { inSoak } from '../support/soak.js';

const failing = () => Promise.reject(new Error('Internal Server Error'));
const outboxOf = async (app) => app.store.items(tableKey((await app.table()).id, 'outbox'), 0, Infinity);

/** Starts a game of Tortuga in each of that many more channels, and gives their ids. */
async function moreTables(app, count, options = {}) {
  const channelIds = range(count).map((index) => `${5000 + index}`);
  app.waitsForWork = false;
  for (const channelId of channelIds) {
    const players = ['Ann', 'Bob'].map((name) => app.person(name, { channelId }));
    await app.begin('cartagena', { mode: 'tortuga', ...options }, players);
  }
  await app.catchUp();
  return channelIds;
}

describe('a DM', () => {
  test('that hangs holds up no board, no other DM and no computer player', async () => {
    const app = openTestApp();
    const [slow, other] = [app.person('Slow'), app.person('Other')];
    const gate = closedGate();
    app.chat.delays.set(`dm-${slow.id}`, gate.wait);
    app.waitsForWork = false;
    await app.begin('cartagena', {}, [slow, other, 'easy']);
    const boards = () => app.messages().filter(({ asPosted }) => asPosted.files.length > 0);
    for (let turn = 1; turn <= 4; turn++) {
      await expect.poll(boards).toHaveLength(turn);
      await playTurn(app);
    }
    await expect.poll(boards).toHaveLength(5);
    await expect.poll(() => other.dms()[0].text).toContain((await other.run('game hand')).text);
    expect([gate.reached, slow.dms()]).toEqual([1, []]);
    gate.open();
    await app.catchUp();
    const { text } = await slow.run('game hand');
    expect(slow.dms().at(-1).text).toContain(text);
  });

  test('that fails stops no clock, backs off, and then gets only the latest hand', async () => {
    const { app, first } = await duel({ 'turn-time': '1h' });
    let tries = 0;
    app.chat.delays.set(`dm-${first.id}`, () => failing(tries++));
    await playTurn(app);
    for (let second = 0; second < 60; second++) await app.wait(SECOND);
    expect(tries).toBe(6);
    await app.wait(HOUR);
    await playTurn(app);
    expect((await app.table()).play.turns).toBe(3);

    app.chat.delays.clear();
    await app.wait(10 * MINUTE);
    expect(first.dms()).toMatchObject([
      { text: expect.stringContaining((await first.run('game hand')).text) },
    ]);
    expect(await outboxOf(app)).toEqual([]);
  });

  test('whose reply was lost is not sent again with a later turn, and is brought up to date', async () => {
    const app = openTestApp();
    const { postDirect } = app.chat.messenger;
    app.chat.messenger.postDirect = (...args) => postDirect(...args).then(failing);
    const [first] = await app.begin('cartagena', {}, [app.person('Host'), app.person('Guest')]);
    await playTurn(app);
    app.chat.messenger.postDirect = postDirect;
    await playTurn(app);
    await app.wait(MINUTE);
    expect(first.dms()).toMatchObject([
      { text: expect.stringContaining((await first.run('game hand')).text) },
    ]);
  });

  test('with a new hand is drawn as soon as a board, so that a retry is within its nonce’s life; an edit waits', async () => {
    const queued = vi.spyOn(TaskPools.prototype, 'run');
    onTestFinished(() => queued.mockRestore());
    const priorities = () =>
      new Set(
        queued.mock.calls.flatMap(([, , { picture }, priority]) =>
          picture?.figure?.kind === 'hand' ? priority : [],
        ),
      );
    const { app } = await duel();
    expect(priorities()).toEqual(new Set(['normal']));
    queued.mockClear();
    await playTurn(app);
    expect(priorities()).toEqual(new Set(['low']));
  });

  test('that fails has its player pinged in the channel, though they asked for DMs alone', async () => {
    const { app, second } = await duel();
    await second.run('game settings', { notify: 'dm' });
    app.chat.delays.set(`dm-${second.id}`, failing);
    for (let turn = 0; turn < 3; turn++) await playTurn(app);
    expect(app.last().pings).toEqual([second.id]);
  });
});

describe('a channel', () => {
  test('that fails holds up no DM and no result, and its clock waits until the player is told', async () => {
    const { app, first } = await duel({ 'turn-time': '1h' });
    app.chat.delays.set(CHANNEL, failing);
    await playTurn(app);
    await app.wait(5 * HOUR);
    expect(first.dms()[0].text).toContain((await first.run('game hand')).text);
    expect((await app.table()).play.turns).toBe(1);
    await winNow(app);
    expect(await readStanding(app.store, SERVER, 'cartagena', first.id)).toMatchObject({ played: 1 });
    expect((await first.run('game list')).text).toContain('not at any table');

    const before = app.messages().length;
    app.chat.delays.clear();
    await app.wait(MINUTE);
    const starts = app
      .messages()
      .slice(before)
      .map(({ asPosted }) => asPosted.text.match(/your turn|wins!|whole game/g).at(-1));
    expect(starts).toEqual(['your turn', 'wins!', 'whole game']);
  });

  test('gets the first board before its lobby is edited', async () => {
    const app = openTestApp();
    const [host, guest] = [app.person('Host'), app.person('Guest')];
    await host.run('cartagena new');
    await guest.run('game join');
    const postsAtEachRequest = [];
    app.chat.delays.set(CHANNEL, () => postsAtEachRequest.push(app.messages().length));
    await host.run('game start');
    expect(postsAtEachRequest).toEqual([1, 2]);
    expect(app.messages()[0].text).toContain('has begun');
  });
});

describe('another table', () => {
  test('gets its board while 40 channels hang', async () => {
    const { app, second } = await duel();
    const gate = closedGate();
    for (const channelId of await moreTables(app, 40)) {
      app.chat.delays.set(channelId, gate.wait);
      await playTurn(app, channelId);
    }
    await playTurn(app);
    await expect.poll(() => app.last().pings).toEqual([second.id]);
    await expect.poll(() => gate.reached).toBe(40);
  });

  inSoak(() => {
    test('has its clock fire while 40 channels hang', async () => {
      const { app } = await duel({ 'turn-time': '2h' });
      const gate = closedGate();
      for (const channelId of await moreTables(app, 40, { 'turn-time': '1h' }))
        app.chat.delays.set(channelId, gate.wait);
      void app.wait(2 * HOUR);
      await expect.poll(() => app.last().text).toContain('ran out of time');
    });
  });

  inSoak(() => {
    test('gets its board while 36 games wait for their replays', async () => {
      const { app, second } = await duel();
      const channelIds = await moreTables(app, 36);
      const gate = closedGate();
      app.beforeTask = ({ name }) => name === 'animate' && gate.wait();
      for (const channelId of channelIds) await winNow(app, channelId);
      await playTurn(app);
      await expect.poll(() => app.last().pings).toEqual([second.id]);
      await expect
        .poll(() => channelIds.filter((id) => app.last(id).text.includes('wins!')))
        .toHaveLength(36);
      expect(gate.reached).toBe(1);
      gate.open();
      await app.catchUp();
      expect(channelIds.filter((id) => app.last(id).files.length === 2)).toHaveLength(36);
    });
  });
});

describe('hints and reviews', () => {
  test('are one at a time for each user, and take turns with other people’s computer turns', async () => {
    const app = openTestApp();
    const askers = ['1', '2', '3'].map((id) => app.person(`Asker ${id}`, { id, channelId: `20${id}` }));
    for (const asker of askers) await app.begin('cartagena', {}, [asker, 'easy']);
    await app.begin('cartagena', {}, [app.person('Host', { id: '9' }), 'easy']);
    const gate = closedGate();
    const levels = [];
    app.beforeTask = ({ name, input }) => name === 'plan' && levels.push(input.level) && gate.wait();
    app.waitsForWork = false;

    const firstHints = askers.map((asker) => asker.run('game hint'));
    await expect.poll(() => gate.reached).toBe(1);
    const more = await Promise.all(range(99).map(() => askers[0].run('game hint')));
    expect(
      more.filter(({ text, files }) => text.includes('still working') && files.length === 0),
    ).toHaveLength(99);
    const before = app.messages().length;
    const queued = vi.spyOn(TaskPools.prototype, 'run');
    onTestFinished(() => queued.mockRestore());
    await playTurnsAndWait(app);
    await expect.poll(() => queued.mock.calls.some(([, , input]) => input.level === 'easy')).toBe(true);
    gate.open();
    for (const { text } of await Promise.all(firstHints)) expect(text).toContain('💡');
    await app.catchUp();
    expect(levels.slice(0, 4)).toEqual(['hard', 'hard', 'hard', 'easy']);
    expect(app.messages()).toHaveLength(before + 1);
    expect((await askers[0].run('game hint')).text).toContain('💡');
  });

  test('answer both copies of a request that Discord delivers twice', async () => {
    const { app, first } = await duel({ hints: true });
    await winNow(app);
    const gate = closedGate();
    app.beforeTask = ({ name }) => name === 'review' && gate.wait();
    const original = first.run('game review', {}, 'twice');
    await expect.poll(() => gate.reached).toBe(1);
    const copy = first.run('game review', {}, 'twice');
    expect((await first.run('game review')).text).toContain('still working');
    gate.open();
    expect((await copy).text).toBe((await original).text);
  });

  test('share that one place, which a failed task frees', async () => {
    const { app, first } = await duel({ hints: true });
    await winNow(app);
    const gate = closedGate();
    app.beforeTask = ({ name }) => name === 'review' && gate.wait().then(failing);
    const review = first.run('game review');
    await expect.poll(() => gate.reached).toBe(1);
    expect((await first.run('game review')).text).toContain('still working');
    const elsewhere = first.in({ channelId: '200' });
    await app.begin('cartagena', {}, [elsewhere, 'easy']);
    expect((await elsewhere.run('game hint')).text).toContain('still working');
    gate.open();
    expect((await review).text).toContain('went wrong');
    expect((await elsewhere.run('game hint')).text).toContain('💡');
  });
});

describe('an added handler', () => {
  async function withHandler(handle) {
    const seen = [];
    const handler = {
      name: 'tournament',
      async handle({ event }) {
        await handle(event);
        return seen.push(event.type) > 0;
      },
    };
    return { ...(await duel({ mode: 'tortuga' }, { moreHandlers: () => [handler] })), seen };
  }

  test('gets every event once and in order, across a restart', async () => {
    const { app, seen } = await withHandler(() => {});
    await app.restart();
    await winNow(app);
    expect(seen.join(' ')).toBe(
      'lobby-changed lobby-changed turn-opened lobby-changed game-ended replay-due',
    );
    expect(await outboxOf(app)).toEqual([]);
  });

  test('that keeps failing is a dead letter, harms no other, and goes on where it stopped once mended', async () => {
    const faults = { isOn: false, count: 0 };
    const { app, second, seen } = await withHandler(() => faults.isOn && failing(faults.count++));
    const { id } = await app.table();
    const deadLetters = () =>
      readMembers(app.store, { ...tableKey(id, 'table'), name: TABLE_JOBS.deadLetters });
    seen.length = 0;
    faults.isOn = true;
    await playTurn(app);
    for (let minute = 0; minute < 20; minute++) await app.wait(MINUTE);
    expect([faults.count, await deadLetters(), app.last().pings]).toEqual([8, [id], [second.id]]);
    expect(app.logs.at(-1)).toMatchObject({ table: id, lane: 'tournament', level: 50 });

    faults.isOn = false;
    await playTurn(app);
    expect([seen, await deadLetters()]).toEqual([['turn-opened', 'turn-opened'], []]);
  });
});
