import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/tables/limits.js';
import { openTablesKey, playerTablesKey, tableKey } from '../../src/tables/storage/keys.js';
import { readMembers } from '../../src/tables/storage/rankings.js';
import { finishAndCheckRecord, playActions } from '../support/app/any-game.js';
import { backupOf, restoreInto } from '../support/app/backups.js';
import { duel, playTurn, winNow } from '../support/app/cartagena-play.js';
import { controlsOf, openTestApp, SERVER } from '../support/app/test-app.js';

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
])('the tables of a backup %s are played to the end', async (_, backup) => {
  const app = openTestApp();
  await restoreInto(app, await backup());
  await app.catchUp();
  expect(app.messages(CHANNELS.finished)).toEqual([]);

  const [red, blue] = seat(app, CHANNELS.lobby);
  expect((await red.run('game list')).text).toMatch(/Jamaica/);
  expect((await red.run('game stats')).text).toMatch(/Voyage/);
  await blue.run('game join');
  await red.run('game start');
  for (const channelId of Object.values(CHANNELS)) await finishAndCheckRecord(app, red, channelId);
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

test('a paused table says that it was restored, and stays paused', async () => {
  const { app, maker } = await duel();
  await maker.press(await maker.run('game pause'), 'Pause the game');
  await restoreInto(app, await backupOf(app.store));
  await app.catchUp();
  expect(app.last()).toMatchObject({ text: expect.stringContaining('restored from a backup'), pings: [] });
  expect((await app.table()).status).toBe('paused');
});

describe('the lists of tables', () => {
  /** Takes a backup in which `meanwhile` happens after the tables are read, and before the lists are. */
  function backupAround(app, meanwhile) {
    let passes = 0;
    async function* keys() {
      if (++passes === 2) await meanwhile();
      yield* app.store.keys();
    }
    return backupOf({ ...app.store, keys });
  }

  test('have a game that ended during the backup as running', async () => {
    const { app, first } = await duel();
    const { id } = await app.table();
    await restoreInto(app, await backupAround(app, () => winNow(app)));
    app.waitsForWork = false;
    expect((await first.run('game list')).text).toContain('1 waiting on you');
    expect(await readMembers(app.store, openTablesKey(SERVER))).toEqual([id]);
  });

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
