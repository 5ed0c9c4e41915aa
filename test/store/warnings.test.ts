import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { backupFolder, dailyBackupPath } from '../../src/backup/daily-files.js';
import { loadSettings } from '../../src/cli/settings/settings.js';
import { withStore } from '../../src/cli/with-store.js';
import { describeWith } from '../support/programs.js';
import { startRedis } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';

it.each([
  [{ REDIS_HOST: 'cache' }, 'redis://cache:6379'],
  [{ REDISHOST: 'cache', REDISPORT: '7000', REDISPASSWORD: 'secret' }, 'redis://:PASSWORD@cache:7000'],
  [{ REDIS_HOST: 'ｃａｃｈｅ' }, 'redis://cache:6379'],
  [{ REDIS_PORT: '7000' }, 'redis://HOST:7000'],
  [{ REDIS_ADDR: 'cache:7000' }, 'redis://cache:7000'],
  [{ REDIS_URI: 'redis://:secret@cache/2' }, 'redis://:PASSWORD@cache/2'],
  [{ REDISURL: 'redis://cache?password=secret' }, 'redis://cache'],
  [{ REDIS_TLS_URL: 'rediss://default:secret/@secret@cache:1' }, 'rediss://:PASSWORD@cache:1'],
  [{ KV_URL: '"rediss://bot:secret@cache"' }, 'rediss://USER:PASSWORD@cache'],
  [{ VALKEY_URL: 'valkeys://cache' }, 'rediss://cache'],
  [{ CACHE: 'redis://[::1]:7000' }, 'redis://[::1]:7000'],
  [{ REDIS_URL: '', REDIS_CONNECTION_STRING: 'cache,password=secret' }, 'redis://HOST:6379'],
])('warns that %o is not read, and gives the line to write', (environment, url) => {
  const [warning, ...others] = loadSettings(environment, scratchFolder()).warnings;
  expect([warning.split(' ').at(-1), others]).toEqual([`REDIS_URL=${url}`, []]);
  expect(warning).toContain(Object.keys(environment).at(-1));
  expect(warning).not.toContain('secret');
});

it.each([
  { REDIS_HOST: 'cache', REDIS_URL: 'redis://cache' },
  { REDIS_HOST: '' },
  { REDIS_VERSION: '7', VC_REDISTRIBUTABLE_URL: 'https://example.test' },
])('does not warn of %o', (environment) => {
  expect(loadSettings(environment, scratchFolder()).warnings).toEqual([]);
});

it('warns when the embedded store is gone but its daily backups are not', async () => {
  const settings = loadSettings({}, scratchFolder());
  mkdirSync(backupFolder(settings.dataDir), { recursive: true });
  const path = dailyBackupPath(settings.dataDir, '2026-01-31');
  writeFileSync(path, '');
  expect(await withStore(settings, async ({ warnings }) => warnings)).toEqual([
    expect.stringContaining(path),
  ]);
});

describeWith('redis-server', 'warnings of Redis', () => {
  const warningsOf = (settings) => withStore(settings, async ({ warnings }) => warnings);
  const write = (settings) =>
    withStore(settings, ({ store }) => store.commit(0, [], [{ op: 'put', name: 'a', value: 'b' }]));

  async function setUp() {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    return { redis, settings: loadSettings({ REDIS_URL: redis.url }, scratchFolder()) };
  }

  it('warns only while Redis is empty and the embedded store is not', async () => {
    const { settings } = await setUp();
    const embedded = { ...settings, redisUrl: undefined };
    await warningsOf(embedded);
    expect(await warningsOf(settings)).toEqual([]);
    await write(embedded);
    expect(await warningsOf(settings)).toEqual([expect.stringMatching(/Redis is empty.*portolan restore/)]);
    await write(settings);
    expect(await warningsOf(settings)).toEqual([]);
  });

  it('warns that syncing cannot be checked without CONFIG', async () => {
    const { redis, settings } = await setUp();
    await redis.call('ACL', 'SETUSER', 'default', '-config');
    expect(await warningsOf(settings)).toEqual([expect.stringMatching(/CONFIG.*appendfsync/)]);
  });
});
