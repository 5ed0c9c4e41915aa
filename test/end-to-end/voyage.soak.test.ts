import { expect, it } from 'vitest';
import { replayRecord } from '../support/audit.js';
import { describeWith } from '../support/programs.js';
import { until } from '../support/until.js';
import { GAME_TIMEOUT, redisForTest, setUpEndToEnd } from './set-up.js';

describeWith('redis-server', 'Voyage, against the real process', () => {
  it.each([
    [{ variant: 'race' }, 'buttons'],
    [{ variant: 'wind' }, 'commands'],
    [{ variant: 'expedition', goal: 4, wind: true }, 'buttons'],
    [{ variant: 'cargo', goal: 2 }, 'commands'],
  ])(
    'plays %j to the end with %s',
    async (options, style) => {
      const { createBot, startGame, audit } = await setUpEndToEnd();
      await createBot({ REDIS_URL: (await redisForTest()).url }).start();
      const driver = await startGame({ game: 'voyage', options, style });
      await driver.play();
      expect(driver.unexpectedReplies).toEqual([]);
      const { record, winner } = await audit(driver);
      expect(record.options).toMatchObject(options);
      expect(driver.result.text).toContain(`${winner}** wins!`);
    },
    GAME_TIMEOUT,
  );

  it(
    'plays a whole cargo game by standing orders, in a few messages',
    async () => {
      const { channel, createBot, startGame } = await setUpEndToEnd();
      await createBot({ REDIS_URL: (await redisForTest()).url }).start();
      const driver = await startGame({ game: 'voyage', options: { variant: 'cargo' } });
      for (const player of driver.players) await player.command(channel, 'voyage course', { offers: 'skip' });
      await until('a winner', () => driver.result, GAME_TIMEOUT);
      const { view, steps } = replayRecord(await driver.record());
      expect(view.ships[view.winner].tokens).toBeGreaterThanOrEqual(10);
      expect(steps.length).toBeGreaterThan(50);
      expect(channel.posts.length).toBeLessThan(8);
    },
    GAME_TIMEOUT,
  );
});
