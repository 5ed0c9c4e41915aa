import { expect, it } from 'vitest';
import { TYPE } from '../stand-in/interaction.js';
import { describeWith } from '../support/programs.js';
import { GAME_TIMEOUT, redisForTest, setUpEndToEnd } from './set-up.js';

describeWith('redis-server', 'Cartagena, against the real process', () => {
  it.each([
    ['jamaica', 5, 'buttons'],
    ['jamaica', 2, 'commands'],
    ['tortuga', 5, 'commands'],
    ['tortuga', 2, 'buttons'],
  ])(
    'plays %s for %i to the end with only %s, although the bot is killed in mid-turn',
    async (mode, seats, style) => {
      const { discord, channel, createBot, startGame, audit } = await setUpEndToEnd();
      const bot = await createBot({ REDIS_URL: (await redisForTest()).url }).start();
      const driver = await startGame({ options: { mode }, seats, style });
      await driver.playTurns(2 * seats);
      await driver.mover();
      await driver.step();
      // The next move uses the panel that was opened before the restart.
      await bot.restart();
      await driver.play();

      const used = new Set([...discord.interactions.values()].slice(1).map(({ type }) => type));
      expect(used).toEqual(new Set(style === 'buttons' ? [TYPE.control] : [TYPE.command, TYPE.autocomplete]));
      expect(driver.unexpectedReplies).toEqual([]);
      const { winner } = await audit(driver);
      expect(driver.result.text).toContain(`${winner}** wins!`);
      expect(discord.callsTo('register')).toHaveLength(1);

      // One post each for the lobby, a full table, every turn, the result and the replay. None for an action.
      await expect.poll(() => channel.posts.at(-1).files.map(({ name }) => name)).toContain('replay.gif');
      expect(channel.posts).toHaveLength(driver.turnPosts.length + (seats === 5 ? 4 : 3));

      const hasBoard = ({ files }) => files.some(({ name }) => name === 'board.png');
      await expect.poll(() => channel.posts.filter(hasBoard)).toEqual([driver.result]);

      for (const player of driver.players) {
        expect(player.dm.posts.map(({ isSilent }) => isSilent)).toEqual(mode === 'jamaica' ? [true] : []);
        for (const { text, files } of player.dm.posts) {
          expect(text).toMatch(
            new RegExp(
              `(?=.*Harbour)(?=.*games)(?=.*/${channel.server.id}/${channel.id})(?=.*Your.hand)`,
              's',
            ),
          );
          expect(files).toHaveLength(1);
        }
      }
    },
    GAME_TIMEOUT,
  );
});
