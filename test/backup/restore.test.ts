import { describe, expect, test } from 'vitest';
import { holdsAnything } from '../../src/backup/fill.js';
import { playerStandingsKey, playerTablesKey } from '../../src/players/keys.js';
import { FIRST_SERVERS, readFirstServers } from '../../src/servers/admission.js';
import { openTablesKey } from '../../src/servers/keys.js';
import { readMembers } from '../../src/store/rankings.js';
import { tableKey } from '../../src/tables/storage/keys.js';
import { HOUR, MINUTE } from '../../src/time-units.js';
import { finishAndCheckRecord, playActions } from '../support/app/any-game.js';
import { backupOf, restoreInto } from '../support/app/backups.js';
import { duel, playRatedGames, playTurn, winNow } from '../support/app/cartagena-play.js';
import { standingOf } from '../support/app/stored.js';
import { controlsOf, openTestApp, SERVER } from '../support/app/test-app.js';
import { sized } from '../support/soak.js';

const CHANNELS = { jamaica: '1', tortuga: '2', cargo: '3', lobby: '4', finished: '5' };

const seat = (app, channelId) =>
  ['Red', 'Blue'].map((name, index) => app.person(name, { id: `${index + 1}`, channelId }));

async function freshBackup() {
  const app = openTestApp();
  await seat(app, CHANNELS.lobby)[0].run('cartagena new');
  await app.begin('cartagena', { mode: 'jamaica' }, seat(app, CHANNELS.jamaica));
  await app.begin('cartagena', { mode: 'tortuga' }, [...seat(app, CHANNELS.tortuga), 'easy']);
  await app.begin('voyage', { variant: 'cargo', goal: 3 }, seat(app, CHANNELS.cargo));
  await app.begin('voyage', { variant: 'race' }, seat(app, CHANNELS.finished));
  for (const channelId of [CHANNELS.jamaica, CHANNELS.tortuga, CHANNELS.cargo])
    await playActions(app, channelId, 10);
  await playActions(app, CHANNELS.finished);
  return backupOf(app.store);
}

test.each([
  ['made now', freshBackup],
  ['of release 0.1.0', () => 'test/fixtures/releases/0.1.0/five-tables.backup'],
])('the tables of a backup %s are played on', async (_, backup) => {
  const app = openTestApp();
  await restoreInto(app, await backup());
  await app.catchUp();
  expect(app.messages(CHANNELS.finished)).toEqual([]);

  const [red, blue] = seat(app, CHANNELS.lobby);
  expect((await red.run('game list')).text).toMatch(/Jamaica/);
  expect((await red.run('game stats')).text).toMatch(/Voyage/);
  await blue.run('game join');
  await red.run('game start');
  for (const channelId of Object.values(CHANNELS)) await playActions(app, channelId, 6);
  for (const channelId of sized([CHANNELS.finished], Object.values(CHANNELS)))
    await finishAndCheckRecord(app, red, channelId);
  // This chat has never had the lobby's message.
  expect(app.logs.filter(({ kind }) => kind !== 'message-gone')).toEqual([]);
});

describe('after four turns are lost', () => {
  const calls = (app, from) =>
    app
      .messages()
      .slice(from)
      .map(({ asPosted }) => asPosted.pings[0]);

  test('by a restore, the table says so, and calls its player with a full clock and their true hand', async () => {
    const { app, first } = await duel({ 'turn-time': '1h' });
    const dealt = first.dms()[0].text;
    await app.wait(40 * MINUTE);
    const backup = await backupOf(app.store);
    for (let turn = 0; turn < 4; turn++) await playTurn(app);
    const before = app.messages().length;
    await restoreInto(app, backup);
    await app.wait(3 * HOUR);

    expect(app.messages().slice(before)).toMatchObject([
      {
        pings: [first.id],
        text: expect.stringContaining('restored from a backup'),
        files: [{ name: 'board.png' }],
      },
    ]);
    expect(app.last().text).toContain(`<t:${(app.now + HOUR) / 1000}:R>`);
    expect(first.dms().at(-1).text).toBe(dealt);
    await app.wait(HOUR - 1);
    expect((await app.table()).play.turns).toBe(0);
  });

  async function byRestore(app) {
    const backup = await backupOf(app.store);
    return () => restoreInto(app, backup);
  }

  /** Puts back every key as it was, with no word to the running bot. */
  async function byLostWrites(app) {
    const keys = [];
    for await (const key of app.store.keys())
      keys.push([key, ...(await app.store.snapshot(key.bucket, [key.name]))]);
    const { id } = await app.table();
    return async () => {
      await app.store.commit(
        tableKey(id, 'log').bucket,
        [],
        [{ op: 'remove', name: tableKey(id, 'log').name }],
      );
      for (const [{ bucket, name }, { kind, value }] of keys) {
        if (kind === 'text') await app.store.commit(bucket, [], [{ op: 'put', name, value }]);
      }
    };
  }

  test.each([
    ['a restore', byRestore],
    ['the store', byLostWrites],
  ])(
    'by %s, every new turn gets a message of its own, and lost controls play nothing',
    async (_, prepare) => {
      const { app, first, second } = await duel({ mode: 'tortuga' });
      const goBack = await prepare(app);
      const lostPanels = [];
      for (let turn = 0; turn < 4; turn++) {
        await playTurn(app);
        lostPanels.push(await (await app.mover()).run('game turn'));
      }
      await goBack();
      await app.catchUp();

      const before = app.messages().length;
      for (const panel of lostPanels) {
        await playTurn(app);
        const [{ id }] = controlsOf(panel);
        const reply = await (await app.mover()).send({ kind: 'control', id });
        expect(reply.text).toContain('out of date');
      }
      expect(calls(app, before)).toEqual([second.id, first.id, second.id, first.id]);
    },
  );
});

test('a backup from before the list of first servers leaves the store’s own list', async () => {
  const app = openTestApp();
  const value = '{"format":1,"ids":["900"],"hadList":false}';
  await app.store.commit(FIRST_SERVERS.bucket, [], [{ op: 'put', name: FIRST_SERVERS.name, value }]);
  expect(await holdsAnything(app.store)).toBe(false);
  await restoreInto(app, 'test/fixtures/releases/0.1.0/five-tables.backup');
  expect(await readFirstServers(app.store)).toEqual({ ids: ['900'], hadList: false });
});

test('a paused table says that it was restored, and stays paused', async () => {
  const { app, maker } = await duel();
  await maker.press(await maker.run('game pause'), 'Pause the game');
  await restoreInto(app, await backupOf(app.store));
  await app.catchUp();
  expect(app.last()).toMatchObject({ text: expect.stringContaining('restored from a backup'), pings: [] });
  expect((await app.table()).status).toBe('paused');
});

/** Takes a backup in which `meanwhile` happens after the tables are read, and before the rest is. */
function backupAround(app, meanwhile) {
  let passes = 0;
  async function* keys() {
    if (++passes === 2) await meanwhile();
    yield* app.store.keys();
  }
  return backupOf({ ...app.store, keys });
}

describe('a game that ends during a backup', () => {
  test('comes back finished, and is not announced again', async () => {
    const { app, first } = await duel();
    await restoreInto(app, await backupAround(app, () => winNow(app)));
    const before = app.messages().length;
    await app.catchUp();
    expect((await app.table()).status).toBe('finished');
    expect(await standingOf(app, first)).toMatchObject({ played: 1, won: 1 });
    expect(await readMembers(app.store, openTablesKey(SERVER))).toEqual([]);
    expect(app.messages()).toHaveLength(before);
  });

  /** Gives false if the backup has fewer steps than that. */
  async function endsAtStep(step) {
    const app = openTestApp();
    const [veteran, rival, newcomer] = ['Ann', 'Bob', 'Cy'].map((name) => app.person(name));
    await playRatedGames(app, veteran, rival, 1);
    await app.begin('cartagena', {}, [veteran, newcomer]);
    const { bucket } = openTablesKey(SERVER);
    let steps = 0;
    const takeStep = async () => ++steps === step && (await winNow(app));
    async function* keys() {
      const found = [];
      await takeStep();
      for await (const key of app.store.keys()) found.push(key);
      await takeStep();
      yield* found;
    }
    async function snapshot(...args) {
      const contents = await app.store.snapshot(...args);
      if (args[0] === bucket && args[1].length > 1) await takeStep();
      return contents;
    }
    await restoreInto(app, await backupOf({ ...app.store, keys, snapshot }));
    await app.catchUp();
    const played = () =>
      Promise.all([veteran, newcomer].map(async (each) => (await standingOf(app, each))?.played ?? 0));
    if ((await app.table()).status === 'playing') {
      expect(await played()).toEqual([1, 0]);
      await winNow(app);
    }
    expect(await played()).toEqual([2, 1]);
    expect(await readMembers(app.store, playerStandingsKey(newcomer.id))).toHaveLength(1);
    return steps >= step;
  }

  test('counts once for a veteran and a newcomer, between whichever two reads it ends', async () => {
    let step = 1;
    while (await endsAtStep(step)) step++;
    expect(step).toBeGreaterThan(7);
  });
});

describe('the lists of tables', () => {
  test('lack a table that was opened during the backup, and a player who joined during it', async () => {
    const app = openTestApp();
    const [host, guest] = [app.person('Host'), app.person('Guest')];
    await host.run('cartagena new');
    const { id } = await app.table();
    const backup = await backupAround(app, async () => {
      await guest.run('game join');
      await host.in({ channelId: '200' }).run('cartagena new');
    });
    await restoreInto(app, backup);
    expect(await readMembers(app.store, openTablesKey(SERVER))).toEqual([id]);
    expect(await readMembers(app.store, playerTablesKey(host.id))).toEqual([id]);
    expect(await readMembers(app.store, playerTablesKey(guest.id))).toEqual([]);
  });

  test('keep a table that a newer build wrote', async () => {
    const { app, first } = await duel();
    const { id } = await app.table();
    const { bucket, name } = tableKey(id, 'table');
    await app.store.commit(bucket, [], [{ op: 'put', name, value: '{"format":99}' }]);
    await restoreInto(app, await backupOf(app.store));
    expect(await readMembers(app.store, playerTablesKey(first.id))).toEqual([id]);
  });
});
