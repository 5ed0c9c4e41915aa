import { execFile, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/package-path.js';
import { BotProcess } from '../support/bot-process.js';
import { copyBuild } from '../support/build.js';
import { describeWith } from '../support/programs.js';
import { startRedis } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { startStandIn } from '../support/stand-in.js';

/** The package as npm leaves it on a Linux that is too old for lmdb. */
function packageWithoutLmdb() {
  const root = scratchFolder();
  copyBuild(root);
  rmSync(join(root, 'node_modules'));
  mkdirSync(join(root, 'node_modules'));
  for (const name of readdirSync(packagePath('node_modules')).filter((each) => each !== 'lmdb'))
    symlinkSync(packagePath('node_modules', name), join(root, 'node_modules', name), 'junction');
  return root;
}

it('with no Redis, each command that needs the embedded store names the cause and the way on', async () => {
  const { discord } = await startStandIn();
  const root = packageWithoutLmdb();
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.url };
  for (const command of ['start', 'doctor', 'playground']) {
    const running = promisify(execFile)(process.execPath, ['dist/src/cli/main.js', command], {
      cwd: root,
      env,
    });
    await expect(running).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/glibc 2\.34.*Set REDIS_URL/),
    });
  }
});

describeWith('redis-server', 'with Redis', () => {
  it('the package builds and the bot runs', async () => {
    const root = packageWithoutLmdb();
    rmSync(join(root, 'dist'), { recursive: true });
    for (const name of ['src', 'commands', 'renderer', 'scripts', 'tsconfig.json'])
      cpSync(packagePath(name), join(root, name), { recursive: true });
    const build = spawnSync('npm run --silent build', { cwd: root, shell: true, encoding: 'utf8' });
    expect([build.stdout, build.status]).toEqual(['', 0]);

    const [{ discord, channel, blue }, redis] = [await startStandIn(), await startRedis()];
    const bot = new BotProcess(discord, { root, folder: root, env: { REDIS_URL: redis.url } });
    onTestFinished(() => bot.kill().then(redis.stop));
    await bot.start();
    await blue.command(channel, 'cartagena new');
    expect(await redis.call('KEYS', '*:channel:*')).toHaveLength(1);
  });
});
