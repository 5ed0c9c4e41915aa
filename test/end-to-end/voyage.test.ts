import { expect, it } from 'vitest';
import { replayed } from '../support/audit.js';
import { describeWith } from '../support/programs.js';
import { until } from '../support/until.js';
import { GAME_TIME, redisForTest, stage } from './stage.js';

describeWith('redis-server', 'Voyage, against the real process', () => {
  it.each([
    [{ variant: 'race' }, 'buttons'],
    [{ variant: 'wind' }, 'commands'],
    [{ variant: 'expedition', goal: 4, wind: true }, 'buttons'],
    [{ variant: 'cargo', goal: 2 }, 'commands'],
  ])(
    '%j by %s, to the win',
    async (options, style) => {
      const { bot, sit, audit } = await stage();
      await bot({ REDIS_URL: (await redisForTest()).url }).start();
      const driver = await sit({ game: 'voyage', options, style });
      await driver.play();
      expect(driver.surprises).toEqual([]);
      const { record, winner } = await audit(driver);
      expect(record.options).toMatchObject(options);
      expect(driver.result.text).toContain(`${winner}** wins!`);
    },
    GAME_TIME,
  );

  it(
    'a whole cargo game under standing orders, in a handful of messages',
    async () => {
      const { channel, bot, sit } = await stage();
      await bot({ REDIS_URL: (await redisForTest()).url }).start();
      const driver = await sit({ game: 'voyage', options: { variant: 'cargo' } });
      for (const player of driver.players) await player.command(channel, 'voyage course', { offers: 'skip' });
      await until('a winner', () => driver.result, GAME_TIME);
      const { view, steps } = replayed(await driver.record());
      expect(view.ships[view.winner].tokens).toBeGreaterThanOrEqual(10);
      expect(steps.length).toBeGreaterThan(50);
      expect(channel.posts.length).toBeLessThan(8);
    },
    GAME_TIME,
  );
});
