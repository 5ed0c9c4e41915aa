import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { Journal } from '../../src/backup/journal.js';
import { findGamesElsewhere } from '../../src/backup/missing-games.js';
import { RollbackGuard } from '../../src/backup/rollback-guard.js';
import { playerBansKey } from '../../src/players/keys.js';
import { addBan, bannedAmong } from '../../src/servers/bans.js';
import { openStore } from '../../src/store/index.js';
import { rank } from '../../src/store/rankings.js';
import { tableKey } from '../../src/tables/storage/keys.js';
import { HOUR, MINUTE, SECOND } from '../../src/time-units.js';
import { backupOf, restoreInto } from '../support/app/backups.js';
import { playRatedGames, playTurn, winNow } from '../support/app/cartagena-play.js';
import { everythingIn, standingOf } from '../support/app/stored.js';
import { openTestApp, SERVER } from '../support/app/test-app.js';
import { memoryLog } from '../support/memory-log.js';
import { describeWith } from '../support/programs.js';
import { AS_SHIPPED, rememberData, startRedis, startRedisCluster } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { inSoak } from '../support/soak.js';
import { until } from '../support/until.js';
import { started } from '../tournaments/test-tournament.js';

const games = GAME_MODULES.map(({ game }) => game);
const ERASED_ID = '777000777';

/** A test app on a guarded store. `stop` and `start` stand for the end and the start of its process. */
async function guardedApp(redisUrl = undefined) {
  const dataDir = scratchFolder();
  const { log, lines } = memoryLog();
  const store = {};
  const app = openTestApp({ store, shards: { shardCount: 1, liveShards: () => [0] } });
  const now = () => app.now;
  async function start(folder = dataDir) {
    const journal = await Journal.open(folder, log, now);
    const opened = await openStore({ redisUrl, dataDir, log });
    const guard = new RollbackGuard({ store: opened, journal, games, log, now, onInterruption() {} });
    onTestFinished(() => guard.store.close());
    await guard.start();
    return guard.store;
  }
  Object.assign(store, await start());
  const [ann, bob] = [app.person('Ann', { id: ERASED_ID }), app.person('Bob')];
  return {
    ...{ app, ann, bob, dataDir, lines },
    startAnother: start,
    stop: () => app.stop().then(() => store.close()),
    async start() {
      Object.assign(store, await start());
      await app.restart();
    },
  };
}

const forget = async (person) => person.press(await person.run('game forget'), 'Erase my data');
const restorations = (app) =>
  app.sent.filter(({ text, to }) => /restored/.test(text) && !to.startsWith('dm'));
const storedText = async (app) => JSON.stringify(await everythingIn(app.store));

describeWith('redis-server', 'when Redis comes back with older data', () => {
  async function setUp(start = startRedis) {
    const redis = await start({ config: AS_SHIPPED });
    onTestFinished(() => redis.stop());
    const bot = await guardedApp(redis.url);
    const nodes = redis.nodes ?? [redis];
    const remember = (node = nodes[0]) => rememberData(node);
    const noticed = () =>
      until('the loss in the log', () => bot.lines.find((line) => /has lost data/.test(line)));
    return { ...bot, redis, nodes, remember, noticed };
  }

  test.each(['runs', 'is restarted'])(
    'while the bot %s, a table that lost a turn says so and gives a full clock, and no other is disturbed',
    async (what) => {
      const { app, ann, bob, remember, noticed, stop, start } = await setUp();
      const [first] = await app.begin('cartagena', { 'turn-time': '1h' }, [ann, bob]);
      await app.begin(
        'cartagena',
        {},
        [ann, bob].map((each) => each.in({ channelId: '200' })),
      );
      await app.wait(59 * MINUTE);
      const goBack = await remember();
      await playTurn(app);
      await app.wait(5 * MINUTE);
      if (what !== 'runs') await stop();
      await goBack();
      if (what !== 'runs') await start();
      expect(JSON.parse(await noticed())).toMatchObject({ level: 50, wentBack: 1, gone: 0 });

      await app.catchUp();
      expect(restorations(app)).toMatchObject([{ to: '100', pings: [first.id] }]);
      expect(app.last().text).toContain(`<t:${(app.now + HOUR) / 1000}:R>`);
      await app.wait(HOUR - 1);
      expect((await app.table()).play.turns).toBe(0);
      await stop();
      await start();
      await app.catchUp();
      expect(restorations(app)).toHaveLength(1);
    },
  );

  test('with no reconnection, no clock fires on the old state', async () => {
    const { app, ann, bob, redis } = await setUp();
    const [first] = await app.begin('cartagena', { 'turn-time': '1h' }, [ann, bob]);
    await app.wait(59 * MINUTE);
    const keys = await redis.call('KEYS', '*:table:*');
    const client = redis.connect();
    const dumps = await Promise.all(keys.map((key) => client.dumpBuffer(key)));
    await playTurn(app);
    await redis.call('DEL', ...(await redis.call('KEYS', '*:table:*')));
    for (const [index, key] of keys.entries()) await client.restore(key, 0, dumps[index]);
    client.disconnect();
    await app.wait(2 * HOUR);
    expect((await app.table()).play.turns).toBe(0);
    expect(restorations(app)).toMatchObject([{ pings: [first.id] }]);
  });

  test('and two processes notice, the table says it once', async () => {
    const { app, ann, bob, remember, stop, start, startAnother } = await setUp();
    await app.begin('cartagena', {}, [ann, bob]);
    const goBack = await remember();
    await app.wait(SECOND);
    await playTurn(app);
    await stop();
    await goBack();
    const [other] = await Promise.all([startAnother(), start()]);
    await other.close();
    await app.catchUp();
    expect(restorations(app)).toHaveLength(1);
    expect(app.last().text.match(/restored/g)).toHaveLength(1);
  });

  inSoak(() => {
    test('on one node of a cluster, a game that had ended counts once, and an erased player stays erased', async () => {
      const { app, ann, bob, nodes, remember, noticed } = await setUp(startRedisCluster);
      const cy = app.person('Cy');
      await app.begin('cartagena', {}, [bob, cy]);
      await playRatedGames(app, ann.in({ channelId: '200' }), bob.in({ channelId: '200' }), 1);
      const { name } = tableKey((await app.table()).id, 'table');
      const held = await Promise.all(nodes.map((node) => node.call('KEYS', `*${name}`)));
      const goBack = await remember(nodes[held.findIndex((keys) => keys.length > 0)]);
      await app.wait(SECOND);
      await winNow(app);
      await forget(ann);
      await goBack();
      await noticed();
      await app.wait(MINUTE);
      await app.catchUp();
      expect(restorations(app)).toHaveLength(1);
      await winNow(app);
      expect(await standingOf(app, cy)).toMatchObject({ played: 1 });
      expect(await storedText(app)).not.toContain(ERASED_ID);
    });
  });

  test('someone who was erased since is erased again, and is not called', async () => {
    const { app, ann, bob, remember, noticed } = await setUp();
    await playRatedGames(app, ann, bob, 1);
    await app.begin('cartagena', {}, [ann, bob, app.person('Cy')]);
    const goBack = await remember();
    await app.wait(SECOND);
    await forget(ann);
    const before = app.sent.length;
    await goBack();
    expect(JSON.parse(await noticed())).toMatchObject({ erasedAgain: 1 });
    await app.catchUp();
    expect(await storedText(app)).not.toContain(ERASED_ID);
    expect(JSON.stringify(app.sent.slice(before))).not.toContain(ERASED_ID);
  });

  test('or with none, the log says that it was emptied', async () => {
    const { app, ann, bob, redis, lines, noticed } = await setUp();
    await app.begin('cartagena', {}, [ann, bob]);
    await redis.call('FLUSHALL');
    await app.wait(10 * SECOND);
    expect(JSON.parse(await noticed())).toMatchObject({ gone: 1 });
    expect(lines.filter((line) => line.includes('has been emptied'))).toHaveLength(1);
  });

  test('it is not for a key that expires: we set no expiry', async () => {
    const { app, redis } = await setUp();
    const cup = await started(3, {}, { store: app.store });
    await cup.playOut();
    await forget(cup.players[2]);
    expect(await redis.call('INFO', 'keyspace')).toMatch(/keys=\d{2,},expires=0,/);
  });
});

describe('a restore', () => {
  async function afterErasure() {
    const bot = await guardedApp();
    const { app, ann, bob } = bot;
    await ann.run('game settings', { dms: 'off' });
    await playRatedGames(app, ann, bob, 1);
    await app.begin('cartagena', {}, [ann, bob]);
    const backup = await backupOf(app.store);
    await forget(ann);
    return { ...bot, backup };
  }

  test('leaves erased whoever the replaced store knows to be, also the second time', async () => {
    const { app, bob, backup } = await afterErasure();
    for (const _ of [1, 2]) {
      await restoreInto(app, backup);
      await app.catchUp();
      expect(await storedText(app)).not.toContain(ERASED_ID);
      expect(await standingOf(app, bob)).toMatchObject({ played: 1 });
    }
  });

  test('into a new store leaves erased whoever DATA_DIR knows to be, by a fingerprint and a time', async () => {
    const { backup, dataDir, stop } = await afterErasure();
    await stop();
    const notes = join(dataDir, 'journal', 'erased.txt');
    expect(readFileSync(notes, 'utf8')).toMatch(/^\n[\da-f]{20} \d+\.$/);
    appendFileSync(notes, '\n0123456789abcdef0123 17');
    const app = openTestApp();
    await restoreInto(app, backup, dataDir);
    await app.catchUp();
    expect(await storedText(app)).not.toContain(ERASED_ID);
    expect(await storedText(app)).not.toContain('0123456789abcdef0123');
  });

  test('keeps what someone did after their erasure, unless they were erased again', async () => {
    const { app, ann, bob } = await afterErasure();
    const [there, rival] = [ann, bob].map((each) => each.in({ channelId: '200' }));
    await playRatedGames(app, there, rival, 1);
    const backup = await backupOf(app.store);
    await restoreInto(app, backup);
    expect(await standingOf(app, ann)).toMatchObject({ played: 1 });
    // The second erasure counts as the later one even by a clock that was set back.
    app.now -= SECOND;
    await forget(ann);
    await restoreInto(app, backup);
    expect(await standingOf(app, ann)).toBeNull();
  });

  test('leaves erased someone whose erasure fell during the backup, with their title', async () => {
    const { app, players, playOut } = await started(3);
    await playOut();
    let passes = 0;
    async function* keys() {
      if (++passes === 2) await forget(players[0]);
      yield* app.store.keys();
    }
    for (const backup of [await backupOf(app.store), await backupOf({ ...app.store, keys })]) {
      await restoreInto(app, backup);
      await app.catchUp();
      expect(await storedText(app)).not.toContain(players[0].id);
    }
  });

  test('takes the id out of a ban that the backup holds without the person’s own list', async () => {
    const app = openTestApp();
    await addBan(app.store, SERVER, ERASED_ID, app.now);
    await rank(app.store, playerBansKey(ERASED_ID), SERVER, null);
    const backup = await backupOf(app.store);
    await forget(app.person('Ann', { id: ERASED_ID }));
    await restoreInto(app, backup);
    expect(await storedText(app)).not.toContain(ERASED_ID);
    expect(await bannedAmong(app.store, SERVER, [ERASED_ID])).toContain(ERASED_ID);
  });

  test('that is cut off keeps the bot from starting, and still knows who was erased when it is repeated', async () => {
    const { app, backup } = await afterErasure();
    const dataDir = scratchFolder();
    writeFileSync(`${backup}.cut`, readFileSync(backup).subarray(0, -9));
    await expect(restoreInto(app, `${backup}.cut`, dataDir)).rejects.toThrow('cut short');
    expect(await findGamesElsewhere(app.store, { dataDir })).toContain('repeat it with --overwrite');
    await restoreInto(app, backup, dataDir);
    await app.catchUp();
    expect(await findGamesElsewhere(app.store, { dataDir })).toBeNull();
    expect(await storedText(app)).not.toContain(ERASED_ID);
  });

  test('is not taken for a loss at the next start', async () => {
    const { app, ann, bob, dataDir, lines, stop, startAnother } = await guardedApp();
    const backup = await backupOf(app.store);
    await app.begin('cartagena', {}, [ann, bob]);
    await stop();
    const store = await openStore({ dataDir, log: memoryLog().log });
    await restoreInto(openTestApp({ store }), backup, dataDir);
    await store.close();
    await startAnother();
    expect(lines.filter((line) => /has lost data/.test(line))).toEqual([]);
  });
});

test('the journal keeps a month of tables, and works in memory if its folder cannot be made', async () => {
  const [dataDir, warnings] = [scratchFolder(), []];
  const log = { warn: (text) => warnings.push(text) };
  let now = Date.UTC(2027, 0, 1);
  const journal = await Journal.open(dataDir, log, () => now);
  for (const id of ['old', 'new']) {
    now += 31 * 24 * HOUR;
    journal.noteTable(id, { revision: 1, changedAt: now });
    await journal.flush();
  }
  expect([...journal.tables.keys()]).toEqual(['new']);
  expect([readdirSync(join(dataDir, 'journal')), warnings]).toEqual([['tables-2027-03-04.txt'], []]);

  const unwritable = await Journal.open(join(dataDir, 'journal', 'tables-2027-03-04.txt'), log, () => now);
  unwritable.noteTable('kept', { revision: 1, changedAt: now });
  await unwritable.flush();
  expect([unwritable.tables.size, warnings.length]).toEqual([1, 1]);
});
