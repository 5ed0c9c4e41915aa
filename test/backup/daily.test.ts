import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { updateDailyBackups } from '../../src/backup/daily.js';
import { claimDay } from '../../src/backup/daily-claim.js';
import { clear } from '../../src/backup/fill.js';
import { REMOVED_SERVERS } from '../../src/servers/keys.js';
import { backupFolder, dailyBackups } from '../../src/store/backup-files.js';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { embeddedFolder } from '../../src/store/embedded-files.js';
import { openStore } from '../../src/store/index.js';
import { rank } from '../../src/store/rankings.js';
import { VERSION } from '../../src/version.js';
import { startDiscord } from '../stand-in/index.js';
import { BotProcess } from '../support/bot-process.js';
import { portolanHere } from '../support/command-line.js';
import { memoryLog } from '../support/memory-log.js';
import { describeWith } from '../support/programs.js';
import { startRedis } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { inSoak } from '../support/soak.js';

async function setUp(dataDir = scratchFolder(), storeFolder = embeddedFolder(dataDir)) {
  const store = openEmbeddedStore(storeFolder);
  onTestFinished(() => store.close());
  await store.commit(0, [], [{ op: 'put', name: 'a', value: 'b' }]);
  const { log, lines } = memoryLog();
  return {
    dataDir,
    store,
    lines,
    update: (day) => updateDailyBackups({ store, dataDir, log }, Date.UTC(2026, 0, day, 12)),
    days: () => dailyBackups(dataDir).map(({ day }) => Number(day.slice(-2))),
  };
}

function addLobby(store, id, fields = {}) {
  const value = JSON.stringify({ place: { channelId: id, serverId: '1' }, status: 'lobby', ...fields });
  return store.commit(0, [], [{ op: 'put', name: `table:${id}`, value }]);
}

it('keeps one private backup for each of the last seven days', async () => {
  const { dataDir, update, days, lines } = await setUp();
  for (const day of [1, 2, 3, 4, 5, 6, 7, 8, 8]) await update(day);
  expect(days()).toEqual([2, 3, 4, 5, 6, 7, 8]);
  expect(lines).toHaveLength(8);
  for (const path of [backupFolder(dataDir), dailyBackups(dataDir)[0].path])
    expect(statSync(path).mode & 0o077).toBe(0);
  await update(14);
  expect(days()).toEqual([8, 14]);
});

it('deletes what a wrong clock or a crash left, and nothing of the host’s', async () => {
  const { dataDir, update } = await setUp();
  await update(30);
  for (const name of ['mine.backup', 'daily-2026-01-01.backup.1234abcd.partial'])
    writeFileSync(join(backupFolder(dataDir), name), '');
  await update(2);
  expect(readdirSync(backupFolder(dataDir)).sort()).toEqual(['daily-2026-01-02.backup', 'mine.backup']);
});

it('keeps the last backup, however old, while the store is damaged', async () => {
  const { dataDir, update, days, lines } = await setUp(scratchFolder(), scratchFolder());
  for (const day of [1, 2]) await update(day);
  mkdirSync(embeddedFolder(dataDir));
  writeFileSync(join(embeddedFolder(dataDir), 'data.mdb'), '');
  await update(20);
  expect(days()).toEqual([2]);
  expect(lines.at(-1)).toMatch(/is damaged.*daily-2026-01-02\.backup/);
});

it('lets erased data leave the backups when the store has become empty', async () => {
  const { store, update, days } = await setUp();
  await update(1);
  await store.commit(0, [], [{ op: 'remove', name: 'a' }]);
  await update(8);
  expect(days()).toEqual([]);
});

inSoak(() => {
  it('keeps the backups whose games an emptied store lacks, for 90 days, beside the new ones', async () => {
    const { dataDir, store, update, days, lines } = await setUp();
    await addLobby(store, '00aaaaaaaaa');
    for (const day of [1, 2]) await update(day);
    const good = dailyBackups(dataDir).map(({ path }) => readFileSync(path, 'utf8'));
    await clear(store);
    await addLobby(store, '00bbbbbbbbb');
    for (const day of [2, 3, 4, 10]) await update(day);
    expect(days()).toEqual([1, 2, 4, 10]);
    expect(
      dailyBackups(dataDir)
        .slice(0, 2)
        .map(({ path }) => readFileSync(path, 'utf8')),
    ).toEqual(good);
    expect(lines.at(-1)).toMatch(/daily-2026-01-02.*games that the store has lost/);
    await update(92);
    expect(dailyBackups(dataDir).map(({ day }) => day)).toEqual(['2026-04-02']);
  });
});

it('keeps no backup for the sake of tables that the bot has deleted', async () => {
  const { store, update, days } = await setUp();
  await addLobby(store, '00aaaaaaaaa', { status: 'cancelled', changedAt: Date.UTC(2025, 9, 5) });
  await addLobby(store, '00bbbbbbbbb', { place: { channelId: '2', serverId: 'gone' } });
  await rank(store, REMOVED_SERVERS, 'gone', 1);
  await update(1);
  await clear(store);
  await update(8);
  expect(days()).toEqual([]);
});

describeWith('redis-server', 'on Redis', () => {
  it.each([
    ['one folder', (shared) => shared],
    ['a folder each', scratchFolder],
  ])('three processes with %s make one backup a day', async (_, folderOf) => {
    const { url: redisUrl, stop } = await startRedis();
    const shared = scratchFolder();
    const { log, lines } = memoryLog();
    const processes = await Promise.all(
      [1, 2, 3].map(async () => {
        const options = { redisUrl, dataDir: folderOf(shared), log };
        return { ...options, store: await openStore(options) };
      }),
    );
    onTestFinished(() => Promise.all(processes.map(({ store }) => store.close())).then(stop));
    await addLobby(processes[0].store, '00aaaaaaaaa');
    // A process died while it was making the first one.
    await claimDay(processes[0].store, '2026-01-01', Date.UTC(2026, 0, 1));
    lines.length = 0;
    for (const hour of [1, 2, 24, 25])
      await Promise.all(processes.map((each) => updateDailyBackups(each, Date.UTC(2026, 0, 1, hour))));
    expect(lines.map((line) => JSON.parse(line))).toMatchObject(
      ['01', '02'].map((day) => ({ tables: 1, path: expect.stringContaining(`daily-2026-01-${day}`) })),
    );
  });
});

it('has the bot start with the empty settings that Compose passes, log its version, and make a backup once it runs', async () => {
  const folder = scratchFolder();
  await (await setUp(join(folder, 'data'))).store.close();
  const discord = await startDiscord();
  onTestFinished(() => discord.close());
  const env = { REDIS_URL: '', ALLOWED_SERVERS: '', SHARD_COUNT: '', SHARDS: '', LOG_LEVEL: '' };
  const bot = new BotProcess(discord, { folder, env });
  onTestFinished(() => bot.kill());
  await bot.start();
  expect(JSON.parse(bot.lines[0])).toMatchObject({ version: VERSION, msg: expect.stringContaining(VERSION) });
  const { path } = await bot.logged(/Made the daily backup/);
  expect((await portolanHere(folder, ['restore', path, '--check'])).stdout).toContain('is a whole backup');
  expect(await bot.kill('SIGTERM')).toBe(0);
});
