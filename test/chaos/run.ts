import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededChance } from '../../src/games/chance.js';
import { range } from '../../src/lists.js';
import { DAY, MINUTE } from '../../src/time-units.js';
import { startDiscord } from '../stand-in/index.js';
import { BotProcess } from '../support/bot-process.js';
import { bundle, copyBuild } from '../support/build.js';
import { startRedis } from '../support/redis.js';
import { type Findings, findingsOf } from './findings.js';
import { blankPictures, breakCommit } from './patches.js';
import { SimulatedPlayers } from './simulated-players.js';
import { settableSystemClock } from './system-clock.js';

export interface ChaosOptions {
  /** Redis serves two processes, a shard each; the embedded store serves one. */
  readonly store: 'redis' | 'embedded';
  readonly tables: number;
  /** The players of a round robin that runs beside the tables, or 0 for none. */
  readonly tournamentPlayers: number;
  readonly botKills: number;
  readonly redisKills: number;
  readonly failingPercent: number;
  /** Times to set the bots' system clock wrong. */
  readonly clockSteps: number;
  /** Decides the failures, the pauses and the players' choices, but not the cards, dice or timing. */
  readonly seed: number;
  /** Runs a copy of the bot whose commit is broken. */
  readonly broken?: boolean;
  /** Runs a copy of the bot that draws nothing. */
  readonly blankPictures?: boolean;
  /** How long a table may go without a new turn after the last kill, in milliseconds. */
  readonly stallTimeout?: number;
}

export interface Report extends Findings {
  readonly botKills: number;
  readonly redisKills: number;
  readonly clockSteps: number;
  /** Exits of a bot that was not killed. */
  readonly crashes: number;
  readonly requests: number;
  readonly failedRequests: number;
  readonly seconds: number;
}

/** An average. Counting actions and not time makes a slow machine play as much as a fast one. */
const ACTIONS_BETWEEN_KILLS = 20;
const LONGEST_BETWEEN_KILLS = 12_000;
const PERCENT_KILLED_STARTING = 10;
/** They are taken in turn. A step that lasts for 0 seconds is not undone. */
const CLOCK_STEPS = [
  { by: 30 * DAY, seconds: 8 },
  { by: -2 * MINUTE, seconds: 0 },
  { by: 730 * DAY, seconds: 4 },
];

export async function runChaos(
  options: ChaosOptions,
  onProgress: (progress: string) => void = () => {},
): Promise<Report> {
  const began = Date.now();
  const chance = seededChance(options.seed);
  const folder = mkdtempSync(join(tmpdir(), 'portolan-chaos-'));
  copyBuild(folder);
  if (options.broken) breakCommit(folder);
  if (options.blankPictures) blankPictures(folder);
  bundle(folder);
  const discord = await startDiscord();
  const redis = options.store === 'redis' ? await startRedis() : null;
  const clock = settableSystemClock(folder);
  const bots = range(redis ? 2 : 1).map((shard) => {
    const env = redis ? { REDIS_URL: redis.url, SHARD_COUNT: '2', SHARDS: `${shard}` } : {};
    return new BotProcess(discord, { folder, root: folder, env: { ...env, ...clock.env } });
  });
  const players = new SimulatedPlayers(discord, bots, chance);
  const done = { botKills: 0, redisKills: 0, clockSteps: 0, crashes: 0 };
  let killsStarted = 0;
  let redisRestarted = Promise.resolve();

  let clockError = 0;
  let clockStepped = Promise.resolve();

  async function stepClock() {
    const { by, seconds } = CLOCK_STEPS[done.clockSteps++ % CLOCK_STEPS.length];
    clock.setError(clockError + by);
    await sleep(seconds * 1000);
    if (seconds === 0) clockError += by;
    clock.setError(clockError);
  }

  async function killRedis() {
    await redis.kill();
    done.redisKills++;
    await sleep(chance.below(3000));
    await redis.restart();
  }

  async function killRepeatedly(bot: BotProcess, shard: number) {
    while (killsStarted < options.botKills) {
      const kill = ++killsStarted;
      // Kills of Redis and steps of the clock are spread evenly over the run, and begin while a bot is working.
      const share = (count: number, total: number) => Math.floor((count * total) / options.botKills + 0.5);
      const isDue = (total: number) => share(kill, total) > share(kill - 1, total);
      const [isRedisDue, isStepDue] = [isDue(options.redisKills), isDue(options.clockSteps)];
      if (!isRedisDue && !isStepDue && chance.below(100) < PERCENT_KILLED_STARTING)
        await sleep(chance.below(2000));
      else {
        await bot.logged(/Connected to Discord/).catch(() => {});
        const actions = 1 + chance.below(2 * ACTIONS_BETWEEN_KILLS);
        await players.waitForActions(shard, Math.ceil(actions / 2), LONGEST_BETWEEN_KILLS / 2);
        if (isStepDue) clockStepped = clockStepped.then(stepClock);
        if (isRedisDue) redisRestarted = redisRestarted.then(killRedis);
        await players.waitForActions(shard, Math.floor(actions / 2), LONGEST_BETWEEN_KILLS / 2);
        await sleep(chance.below(300));
      }
      if (!bot.isRunning) done.crashes++;
      await bot.kill();
      onProgress(
        `${++done.botKills} kills of a bot, ${done.redisKills} of Redis, ${players.confirmed()} actions confirmed`,
      );
      bot.launch();
    }
  }

  try {
    await Promise.all(bots.map((bot) => bot.start()));
    discord.faults.failAtRandom(options.failingPercent, chance);
    discord.faults.refuseAtRandom(options.failingPercent, chance);
    await players.start(options.tables);
    const cup =
      options.tournamentPlayers > 0
        ? players.newTournament(options.tournamentPlayers, { game: 'race', format: 'round-robin' })
        : null;
    let cupStallTimeout = Infinity;
    const cupPlayed = cup?.signUp().then(() => cup.play(() => cupStallTimeout));
    await Promise.all(bots.map(killRepeatedly));
    await Promise.all([redisRestarted, clockStepped]);
    await Promise.all(bots.map((bot) => bot.healthy()));
    onProgress('The kills are over. Every table must now play one more round.');
    cupStallTimeout = options.stallTimeout ?? 120_000;
    const [stalled] = await Promise.all([players.finish(cupStallTimeout), cupPlayed]);
    const { calls } = discord;
    const traffic = {
      requests: calls.length,
      failedRequests: calls.filter(({ failure, code }) => failure || code).length,
    };
    const findings = await findingsOf(discord, players.drivers, stalled, bots, (await cup?.faults()) ?? []);
    done.crashes += bots.filter(({ isRunning }) => !isRunning).length;
    return { ...findings, ...done, ...traffic, seconds: Math.round((Date.now() - began) / 1000) };
  } finally {
    await Promise.all(bots.map((bot) => bot.kill()));
    await Promise.all([redis?.stop(), discord.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
}
