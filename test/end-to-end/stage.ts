import { expect, onTestFinished } from 'vitest';
import { range } from '../../src/lists.js';
import { compare, replayed } from '../support/audit.js';
import { BotProcess } from '../support/bot-process.js';
import { GameDriver, type GameDriverOptions, turnNumber } from '../support/game-driver.js';
import { findLeaks, namesACard } from '../support/leaks.js';
import { startRedis } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { startStandIn } from '../support/stand-in.js';
import { until } from '../support/until.js';

/** Far more than a game needs, even on a machine that is busy with other things. */
export const GAME_TIME = 900_000;
const PASSWORD = 'pass:word/of@the-test';
const PNG = Buffer.from('\x89PNG', 'latin1');
const NAMES = ['Red', 'Yellow', 'Green', 'Purple'];

export async function redisForTest() {
  const redis = await startRedis({ password: PASSWORD });
  onTestFinished(() => redis.stop());
  return redis;
}

/** The stand-in, and real processes whose every word is checked for secrets when the test ends. */
export async function stage() {
  const world = await startStandIn();
  const { discord, channel, blue } = world;
  const folder = scratchFolder();
  const users = [blue, ...NAMES.map((name) => discord.addUser(name))];

  function bot(env: Record<string, string> = {}): BotProcess {
    const process = new BotProcess(discord, { folder, env: { LOG_LEVEL: 'debug', ...env } });
    onTestFinished(async () => {
      await process.kill();
      const output = [...process.lines, process.stderr];
      const secrets = [discord.token, PASSWORD, encodeURIComponent(PASSWORD), 'interaction-'];
      expect(
        output.filter((line) => namesACard(line) || secrets.some((secret) => line.includes(secret))),
      ).toEqual([]);
      expect(process.lines.map((line) => JSON.parse(line)).filter(({ level }) => level === 'fatal')).toEqual(
        [],
      );
      expect(discord.violations).toEqual([]);
    });
    return process;
  }

  function sit({ seats = 2, ...options }: Partial<GameDriverOptions> & { seats?: number } = {}) {
    return new GameDriver({ channel, players: users.slice(0, seats), game: 'cartagena', ...options }).begin();
  }

  /** Ends the game if need be, and holds all that its players saw against its record. */
  async function audit(driver: GameDriver) {
    await until('the last call', () => driver.call ?? driver.result);
    const record = await driver.record();
    const { steps, view } = replayed(record);
    expect(compare(driver.attempts, record)).toEqual({ lost: 0, extra: 0 });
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

  return { ...world, folder, users, bot, sit, audit };
}
