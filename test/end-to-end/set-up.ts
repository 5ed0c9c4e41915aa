import { expect, onTestFinished } from 'vitest';
import { range } from '../../src/lists.js';
import { compareWithRecord, replayRecord } from '../support/audit.js';
import { BotProcess } from '../support/bot-process.js';
import { GameDriver, type GameDriverOptions, turnNumber } from '../support/game-driver.js';
import { findLeaks, namesACard } from '../support/leaks.js';
import { startRedis } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { startStandIn } from '../support/stand-in.js';
import { until } from '../support/until.js';

/** Far more than a game needs, even on a busy machine. */
export const GAME_TIMEOUT = 900_000;
export const PASSWORD = 'pass:word/of@the-test';
const PNG = Buffer.from('\x89PNG', 'latin1');
const NAMES = ['Red', 'Yellow', 'Green', 'Purple'];

export async function redisForTest() {
  const redis = await startRedis({ password: PASSWORD });
  onTestFinished(() => redis.stop());
  return redis;
}

/** Starts a stand-in for real bot processes. When the test ends, each process's output is checked for secrets. */
export async function setUpEndToEnd() {
  const standIn = await startStandIn();
  const { discord, channel, blue } = standIn;
  const folder = scratchFolder();
  const users = [blue, ...NAMES.map((name) => discord.addUser(name))];

  function createBot(env: Record<string, string> = {}): BotProcess {
    const bot = new BotProcess(discord, { folder, env: { LOG_LEVEL: 'debug', ...env } });
    onTestFinished(async () => {
      await bot.kill();
      const output = [...bot.lines, bot.stderr];
      const secrets = [discord.token, PASSWORD, encodeURIComponent(PASSWORD), 'interaction-'];
      expect(
        output.filter((line) => namesACard(line) || secrets.some((secret) => line.includes(secret))),
      ).toEqual([]);
      expect(bot.lines.map((line) => JSON.parse(line)).filter(({ level }) => level === 'fatal')).toEqual([]);
      expect(discord.violations).toEqual([]);
    });
    return bot;
  }

  function startGame({ seats = 2, ...options }: Partial<GameDriverOptions> & { seats?: number } = {}) {
    return new GameDriver({ channel, players: users.slice(0, seats), game: 'cartagena', ...options }).begin();
  }

  /** Ends the game if it is still running, and compares all that its players saw with its record. */
  async function audit(driver: GameDriver) {
    await until('the last turn post', () => driver.currentTurnPost ?? driver.result);
    const record = await driver.record();
    const { steps, view } = replayRecord(record);
    expect(compareWithRecord(driver.attempts, record)).toEqual({ lost: 0, extra: 0 });
    expect(findLeaks(discord, driver, record)).toEqual([]);

    const turns = steps.filter(({ endsTurn }) => endsTurn).length + (view.winner === null ? 1 : 0);
    expect(driver.turnPosts.map(turnNumber)).toEqual(range(turns));
    for (const [turn, { mentioned, pinged, files }] of driver.turnPosts.entries()) {
      const { id } = driver.players.find(({ name }) => name === record.players[turn % record.players.length]);
      expect({ mentioned, pinged }).toEqual({ mentioned: [id], pinged: [id] });
      expect(files.map(({ data, alt }) => [data.subarray(0, 4), alt.length > 0])).toEqual([[PNG, true]]);
    }
    return { record, winner: record.players[view.winner] };
  }

  return { ...standIn, folder, users, createBot, startGame, audit };
}
