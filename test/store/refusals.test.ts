import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { withStore } from '../../src/app/with-store.js';
import { loadSettings } from '../../src/settings/settings.js';
import { backupFolder, dailyBackupPath } from '../../src/store/backup-files.js';
import { startDiscord } from '../stand-in/index.js';
import { BotProcess } from '../support/bot-process.js';
import { portolan, portolanHere } from '../support/command-line.js';
import { describeWith } from '../support/programs.js';
import { AS_SHIPPED, startRedis } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { inSoak } from '../support/soak.js';

const GAMES = 'test/fixtures/releases/0.1.0/five-tables.backup';

async function setUpHost(settings = {}) {
  const discord = await startDiscord();
  onTestFinished(() => discord.close());
  const folder = scratchFolder();
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.url, ...settings };
  const dataDir = join(folder, 'data');
  const backup = dailyBackupPath(dataDir, '2026-01-30');
  const run = (args, more = {}) => portolanHere(folder, args, { ...env, ...more });
  return {
    ...{ dataDir, backup, run },
    addBackup() {
      mkdirSync(backupFolder(dataDir), { recursive: true });
      cpSync(GAMES, backup);
    },
    /** Both `start` and `doctor` fail, with the same words. */
    async expectRefusal(words) {
      const [doctor, start] = [await run(['doctor']), await portolan(folder, ['start'], env)];
      expect([start.code, doctor.code, start.stderr]).toEqual([1, 1, expect.stringMatching(words)]);
      expect(doctor.stderr).toContain(start.stderr);
      expect(discord.gateway.sessions).toEqual([]);
    },
    async expectStart(more = {}) {
      const bot = await new BotProcess(discord, { folder, env: { ...env, ...more } }).start();
      expect(await bot.kill('SIGTERM')).toBe(0);
    },
  };
}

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
])('will not start with %o, and gives the line to write', (environment, url) => {
  const { obstacle } = loadSettings(environment, scratchFolder());
  expect(obstacle.split(' ').at(-1)).toBe(`REDIS_URL=${url}`);
  expect(obstacle).toContain(Object.keys(environment).at(-1));
  expect(obstacle).not.toContain('secret');
});

it.each([
  { REDIS_HOST: 'cache', REDIS_URL: 'redis://cache' },
  { REDIS_HOST: 'cache', REDIS_URL: 'None' },
  { REDIS_HOST: '' },
  { REDIS_VERSION: '7', VC_REDISTRIBUTABLE_URL: 'https://example.test' },
])('starts with %o', (environment) => {
  expect(loadSettings(environment, scratchFolder()).obstacle).toBeUndefined();
});

inSoak(() => {
  describe('the bot', () => {
    it('does not start with REDIS_HOST alone, until told that it is for another program', async () => {
      const host = await setUpHost({ REDIS_HOST: 'cache.test' });
      await host.expectRefusal(/REDIS_URL=none.*REDIS_URL=redis:\/\/cache.test:6379/);
      await host.expectStart({ REDIS_URL: 'none' });
    });

    it('does not start empty beside a backup with games, until that is restored or moved away', async () => {
      const host = await setUpHost();
      host.addBackup();
      writeFileSync(dailyBackupPath(host.dataDir, '2026-01-31'), 'damaged');
      await host.expectRefusal(
        /node .*portolan.* restore ".*daily-2026-01-30.backup".*set REDIS_URL.*begin afresh/,
      );
      expect((await host.run(['backup', host.backup, '--overwrite'])).stderr).toContain('was not replaced');
      expect(readFileSync(host.backup)).toEqual(readFileSync(GAMES));

      expect((await host.run(['restore', host.backup, '--overwrite'])).code).toBe(0);
      expect((await host.run(['doctor'])).stderr).toBe('');
      rmSync(join(host.dataDir, 'bot'), { recursive: true });
      renameSync(backupFolder(host.dataDir), join(host.dataDir, 'old'));
      await host.expectStart();
    });
  });
});

describeWith('redis-server', 'on Redis', () => {
  async function redisWith(config = {}) {
    const redis = await startRedis({ config });
    onTestFinished(() => redis.stop());
    return redis;
  }

  const findingsOf = ({ url }) =>
    withStore(loadSettings({ REDIS_URL: url }, scratchFolder()), async ({ obstacles, warnings }) => ({
      obstacles,
      warnings,
    }));

  it('the bot does not start if its keys can be evicted', async () => {
    const { url } = await redisWith({ maxmemory: '1gb', 'maxmemory-policy': 'allkeys-lfu' });
    const host = await setUpHost({ REDIS_URL: url });
    await host.expectRefusal(/`maxmemory-policy allkeys-lfu` to `maxmemory-policy noeviction`/);
  });

  inSoak(() => {
    it('the bot does not start empty beside an embedded store or a backup with games', async () => {
      const host = await setUpHost({ REDIS_URL: (await redisWith()).url });
      host.addBackup();
      await host.expectRefusal(/node .*portolan.* restore ".*daily-2026-01-30.backup".*correct REDIS_URL/);
      await host.run(['restore', host.backup], { REDIS_URL: 'none' });
      rmSync(host.backup);
      await host.expectRefusal(
        /Redis is empty, but the embedded store.*node .*portolan.* backup.*begin afresh/,
      );
      await host.run(['backup', 'moving.backup'], { REDIS_URL: 'none' });
      await host.run(['restore', 'moving.backup']);
      expect(await host.run(['doctor'])).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('5 tables'),
      });
    });
  });

  it.each([
    [{}, []],
    [AS_SHIPPED, []],
    [{ appendfsync: 'everysec' }, []],
    [{ maxmemory: '1gb', 'maxmemory-policy': 'volatile-lru' }, []],
    [{ 'maxmemory-policy': 'allkeys-lru' }, ['Before you give it one']],
    [{ appendfsync: 'no' }, ['Set appendfsync everysec']],
  ])('the settings %o do not stop the bot', async (config, advice) => {
    expect(await findingsOf(await redisWith(config))).toEqual({
      obstacles: [],
      warnings: advice.map((text) => expect.stringContaining(text)),
    });
  });

  it('a forbidden snapshot is named at the start, and asking makes none', async () => {
    const redis = await redisWith(AS_SHIPPED);
    await findingsOf(redis);
    expect(await redis.info('total_forks')).toBe(0);
    await redis.call('ACL', 'SETUSER', 'default', '-bgsave');
    expect((await findingsOf(redis)).warnings).toEqual([
      expect.stringMatching(/forbids BGSAVE.*appendonly yes/),
    ]);
  });
});
