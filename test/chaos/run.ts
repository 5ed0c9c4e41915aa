import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededChance } from '../../src/games/chance.js';
import { range } from '../../src/lists.js';
import { startDiscord } from '../stand-in/index.js';
import { BotProcess } from '../support/bot-process.js';
import { copyBuild } from '../support/build.js';
import { startRedis } from '../support/redis.js';
import { Crowd } from './crowd.js';
import { type Findings, findingsOf } from './findings.js';
import { blankPictures, breakCommit } from './patches.js';

export interface Plan {
  /** Redis serves two processes, a shard each; the embedded store serves one. */
  readonly store: 'redis' | 'embedded';
  readonly tables: number;
  readonly botKills: number;
  readonly redisKills: number;
  readonly failingPercent: number;
  /** Decides the failures, the pauses and the players' choices, but not the cards, dice or timing. */
  readonly seed: number;
  /** Runs a copy of the bot whose commit is broken. */
  readonly broken?: boolean;
  /** Runs a copy of the bot that draws nothing. */
  readonly blankPictures?: boolean;
  /** How long a table may stand still once the trouble is over, in milliseconds. */
  readonly patience?: number;
}

export interface Report extends Findings {
  readonly botKills: number;
  readonly redisKills: number;
  /** Exits that nobody caused. */
  readonly crashes: number;
  readonly requests: number;
  readonly failedRequests: number;
  readonly seconds: number;
}

/** A bot lives for about this many confirmed actions, so that a slow machine plays as much as a fast one. */
const ACTIONS_PER_LIFE = 20;
const LONGEST_LIFE = 12_000;
const PERCENT_KILLED_STARTING = 10;

export async function runChaos(plan: Plan, tell: (progress: string) => void = () => {}): Promise<Report> {
  const began = Date.now();
  const chance = seededChance(plan.seed);
  const folder = mkdtempSync(join(tmpdir(), 'portolan-chaos-'));
  copyBuild(folder);
  if (plan.broken) breakCommit(folder);
  if (plan.blankPictures) blankPictures(folder);
  const discord = await startDiscord();
  const redis = plan.store === 'redis' ? await startRedis() : null;
  const bots = range(redis ? 2 : 1).map((shard) => {
    const env = redis ? { REDIS_URL: redis.url, SHARD_COUNT: '2', SHARDS: `${shard}` } : {};
    return new BotProcess(discord, { folder, root: folder, env });
  });
  const crowd = new Crowd(discord, bots, chance);
  const done = { botKills: 0, redisKills: 0, crashes: 0 };
  let killsBegun = 0;
  let redisBack = Promise.resolve();

  async function killRedis() {
    await redis.kill();
    done.redisKills++;
    await sleep(chance.below(3000));
    await redis.restart();
  }

  async function torment(bot: BotProcess, shard: number) {
    while (killsBegun < plan.botKills) {
      const kill = ++killsBegun;
      // Redis's kills are spread evenly among the bots', and come while a bot is at work.
      const share = (count: number) => Math.floor((count * plan.redisKills) / plan.botKills + 0.5);
      const isRedisDue = share(kill) > share(kill - 1);
      if (!isRedisDue && chance.below(100) < PERCENT_KILLED_STARTING) await sleep(chance.below(2000));
      else {
        await bot.logged(/Connected to Discord/).catch(() => {});
        const actions = 1 + chance.below(2 * ACTIONS_PER_LIFE);
        await crowd.progress(shard, Math.ceil(actions / 2), LONGEST_LIFE / 2);
        if (isRedisDue) redisBack = redisBack.then(killRedis);
        await crowd.progress(shard, Math.floor(actions / 2), LONGEST_LIFE / 2);
        await sleep(chance.below(300));
      }
      if (!bot.isRunning) done.crashes++;
      await bot.kill();
      tell(
        `${++done.botKills} kills of a bot, ${done.redisKills} of Redis, ${crowd.confirmed()} actions confirmed`,
      );
      bot.launch();
    }
  }

  try {
    await Promise.all(bots.map((bot) => bot.start()));
    discord.faults.failAtRandom(plan.failingPercent, chance);
    await crowd.arrive(plan.tables);
    await Promise.all(bots.map(torment));
    await redisBack;
    await Promise.all(bots.map((bot) => bot.healthy()));
    tell('The kills are over. Every table must now play one more round.');
    const stalled = await crowd.finish(plan.patience ?? 120_000);
    const { calls } = discord;
    const traffic = { requests: calls.length, failedRequests: calls.filter(({ failure }) => failure).length };
    const findings = await findingsOf(discord, crowd.drivers, stalled, bots);
    done.crashes += bots.filter(({ isRunning }) => !isRunning).length;
    return { ...findings, ...done, ...traffic, seconds: Math.round((Date.now() - began) / 1000) };
  } finally {
    await Promise.all(bots.map((bot) => bot.kill()));
    await Promise.all([redis?.stop(), discord.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
}
