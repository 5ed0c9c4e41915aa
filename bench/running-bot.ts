import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Discord, startDiscord } from '../test/stand-in/index.js';
import { BotProcess } from '../test/support/bot-process.js';
import { startRedis } from '../test/support/redis.js';

export type RunningBot = Awaited<ReturnType<typeof runBot>>;

/** The benchmarks add their servers after the first start. The releases serve those by default, and refuse `all`. */
export function servingAll(root?: string): Record<string, string> {
  return root ? {} : { ALLOWED_SERVERS: 'all' };
}

/** The real process of this checkout, or of the package at `root`, with a stand-in and a Redis of its own. */
export async function runBot(root?: string, moreEnv: Record<string, string> = {}) {
  const discord = await startDiscord();
  discord.now = () => performance.timeOrigin + performance.now();
  // Parsing and keeping every picture would slow this process, which takes the measurements.
  discord.discardsUploads = true;
  const redis = await startRedis();
  const folder = mkdtempSync(join(tmpdir(), 'portolan-bench-'));
  const env = { REDIS_URL: redis.url, ...servingAll(root), ...moreEnv };
  const bot = await new BotProcess(discord, { folder, root, env }).start();
  return {
    discord,
    redis,
    bot,
    async close() {
      await bot.kill('SIGTERM');
      await Promise.all([discord.close(), redis.stop()]);
      rmSync(folder, { recursive: true });
    },
  };
}

/** The baseline. It registers no commands, so it answers only those that Portolan has registered. */
export async function startBareBot({ url, token }: Discord): Promise<ChildProcess> {
  const script = fileURLToPath(new URL('bare-bot.js', import.meta.url));
  const bare = spawn(process.execPath, [script, url, token], { stdio: ['ignore', 'pipe', 'inherit'] });
  await once(bare.stdout, 'data');
  return bare;
}
