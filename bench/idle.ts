// What the real process costs at rest, and how soon it still fires a clock and takes over from a dead process.
// Usage: npm run bench -- idle [FOLDER_OF_ANOTHER_BUILT_PACKAGE]
// It uses only Discord's side of the bot and its metrics, so that it can measure any release.

import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, chunks, range } from '../src/lists.js';
import { packagePath } from '../src/package-path.js';
import { SECOND } from '../src/time-units.js';
import { type Discord, type Server, startDiscord } from '../test/stand-in/index.js';
import { BotProcess } from '../test/support/bot-process.js';
import { GameDriver } from '../test/support/game-driver.js';
import { startRedis, startRedisCluster, type TestRedis } from '../test/support/redis.js';
import { until } from '../test/support/until.js';
import { percentile } from './figures.js';
import { servingAll } from './running-bot.js';

const TABLES = 100;
const REST_TIME = 60 * SECOND;
/** Time for the last deliveries to end before the bot counts as at rest. */
const SETTLING_TIME = 10 * SECOND;
const SHORT_CLOCK_SECONDS = 30;
const SHORT_CLOCKS = 5;
const KILLS = 3;

const root = resolve(process.argv[2] ?? packagePath());
if (!existsSync(join(root, 'dist'))) {
  console.error(`There is no built package in ${root}. Run \`npm run build\` there first.`);
  process.exit(1);
}
const folder = mkdtempSync(join(tmpdir(), 'portolan-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const inSeconds = (milliseconds: number) => `${(milliseconds / SECOND).toFixed(2)} s`;

function startBot(discord: Discord, env: Record<string, string>): Promise<BotProcess> {
  return new BotProcess(discord, {
    folder,
    root,
    env: { ...env, ...servingAll(process.argv[2]), DATA_DIR: `data-${new URL(env.REDIS_URL ?? '').port}` },
  }).start();
}

/** Tortuga deals no hands by DM, so its games start sooner than Jamaica's. */
function startGame(discord: Discord, server: Server, turnTime: string): Promise<GameDriver> {
  return new GameDriver({
    channel: server.addChannel('games'),
    players: [discord.addUser('Blue'), discord.addUser('Red')],
    game: 'cartagena',
    options: { mode: 'tortuga', 'turn-time': turnTime },
  }).begin();
}

/** Redis counts each command that a script runs, as well as the script itself. */
async function commandsProcessed(nodes: readonly TestRedis[]): Promise<number> {
  const counts = await Promise.all(nodes.map((node) => node.info('total_commands_processed')));
  return counts.reduce((sum, count) => sum + count);
}

/** Starts a bot and its tables, and leaves it running. */
async function measureRest(title: string, discord: Discord, url: string, nodes: readonly TestRedis[]) {
  // Reading the counter adds to it. That cost is found while no bot is connected.
  const firstReading = await commandsProcessed(nodes);
  const commandsPerReading = (await commandsProcessed(nodes)) - firstReading;

  const bot = await startBot(discord, { REDIS_URL: url });
  for (const batch of chunks(range(TABLES), 5)) {
    const server = discord.addServer();
    await Promise.all(batch.map(() => startGame(discord, server, '48h')));
  }
  await sleep(SETTLING_TIME);

  // Reading the metrics pings the store, so it is done outside the time in which commands are counted.
  const cpuBefore = await bot.metric('process_cpu_seconds_total');
  const commandsBefore = await commandsProcessed(nodes);
  await sleep(REST_TIME);
  const commands = (await commandsProcessed(nodes)) - commandsBefore - commandsPerReading;
  const cpu = (await bot.metric('process_cpu_seconds_total')) - cpuBefore;
  const seconds = REST_TIME / SECOND;
  console.log(
    `${title}, at rest for ${seconds} s with ${TABLES} clocks running: ${(commands / seconds).toFixed(2)} commands a second, ${((100 * cpu) / seconds).toFixed(2)}% of a core`,
  );
  return bot;
}

/** A clock starts when its board is posted. The delay includes the computer's turn and the next picture. */
async function measureClocks(discord: Discord): Promise<void> {
  const server = discord.addServer();
  const delays = await Promise.all(
    range(SHORT_CLOCKS).map(async (index) => {
      // The deadlines are spread out, so that they fall at different points of the bot's own intervals.
      await sleep(index * 2.1 * SECOND);
      const driver = await startGame(discord, server, `${SHORT_CLOCK_SECONDS}s`);
      const next = await until('the timeout', () => driver.turnPosts[1], 120 * SECOND);
      if (!next.text.includes('ran out of time')) throw new Error(`This is no timeout: ${next.text}`);
      return next.createdAt - at(driver.turnPosts, 0).createdAt - SHORT_CLOCK_SECONDS * SECOND;
    }),
  );
  console.log(
    `From the deadline of a ${SHORT_CLOCK_SECONDS} s clock until the timeout is posted: ${inSeconds(percentile(delays, 0.5))} (median of ${SHORT_CLOCKS}), ${inSeconds(percentile(delays, 1))} (worst)`,
  );
}

/** Shard 1's process commits a turn and starts to post the board. It is killed before Discord accepts that. */
async function measureTakeover(discord: Discord, url: string): Promise<void> {
  const server = discord.addServer('Harbour', 1);
  const startShard = (shard: string) =>
    startBot(discord, { REDIS_URL: url, SHARD_COUNT: '2', SHARDS: shard });
  const survivor = await startShard('0');
  const delays = [];
  for (const index of range(KILLS)) {
    const bot = await startShard('1');
    const driver = await startGame(discord, server, '48h');
    // The kills are spread out, so that they fall at different times after a heartbeat.
    await sleep((1 + 3 * index) * SECOND);
    const post = discord.faults.hold({ route: 'post', channel: driver.channel });
    await driver.playTurns(1);
    await post.reached;
    const killedAt = discord.now();
    await bot.kill();
    const board = await until('the takeover', () => driver.turnPosts[1], 120 * SECOND);
    delays.push(board.createdAt - killedAt);
  }
  console.log(
    `From kill -9 of a process until the other posts its board: ${delays.map(inSeconds).join(', ')}`,
  );
  await survivor.kill();
}

async function withDiscord(measure: (discord: Discord) => Promise<void>): Promise<void> {
  const discord = await startDiscord();
  discord.discardsUploads = true;
  await measure(discord).finally(() => discord.close());
}

await withDiscord(async (discord) => {
  const redis = await startRedis();
  const bot = await measureRest('One Redis', discord, redis.url, [redis]);
  await measureClocks(discord);
  await bot.kill();
  await redis.stop();
});

await withDiscord(async (discord) => {
  const redis = await startRedis();
  await measureTakeover(discord, redis.url);
  await redis.stop();
});

await withDiscord(async (discord) => {
  const cluster = await startRedisCluster();
  const bot = await measureRest('A cluster, all three nodes together', discord, cluster.url, cluster.nodes);
  await bot.kill();
  await cluster.stop();
});
