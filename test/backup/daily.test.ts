import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { updateDailyBackups } from '../../src/backup/daily.js';
import { backupFolder, dailyBackups } from '../../src/backup/daily-files.js';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { embeddedFolder } from '../../src/store/embedded-files.js';
import { VERSION } from '../../src/version.js';
import { startDiscord } from '../stand-in/index.js';
import { BotProcess } from '../support/bot-process.js';
import { portolan } from '../support/command-line.js';
import { memoryLog } from '../support/memory-log.js';
import { scratchFolder } from '../support/scratch.js';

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

it('has the bot log its version, then its warnings, and make a backup once it runs', async () => {
  const folder = scratchFolder();
  await (await setUp(join(folder, 'data'))).store.close();
  const discord = await startDiscord();
  onTestFinished(() => discord.close());
  const bot = new BotProcess(discord, { folder, env: { KV_URL: 'rediss://bot:secret@cache.test:6380' } });
  onTestFinished(() => bot.kill());
  await bot.start();
  expect(JSON.parse(bot.lines[0])).toMatchObject({ version: VERSION, msg: expect.stringContaining(VERSION) });
  expect(bot.lines[1]).toContain('REDIS_URL=rediss://USER:PASSWORD@cache.test:6380');
  const { path } = await bot.logged(/Made the daily backup/);
  expect((await portolan(folder, ['restore', path, '--check'])).stdout).toContain('is a whole backup');
  expect(await bot.kill('SIGTERM')).toBe(0);
});
