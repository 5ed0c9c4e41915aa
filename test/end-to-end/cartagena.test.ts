import { expect, it } from 'vitest';
import { TYPE } from '../stand-in/interaction.js';
import { replayed } from '../support/audit.js';
import { describeWith } from '../support/programs.js';
import { GAME_TIME, redisForTest, stage } from './stage.js';

describeWith('redis-server', 'Cartagena, against the real process', () => {
  it.each([
    ['jamaica', 5, 'buttons'],
    ['jamaica', 2, 'commands'],
    ['tortuga', 5, 'commands'],
    ['tortuga', 2, 'buttons'],
  ])(
    '%s for %i, by %s alone, to the win and through a kill in mid-turn',
    async (mode, seats, style) => {
      const { discord, channel, bot, sit, audit } = await stage();
      const process = await bot({ REDIS_URL: (await redisForTest()).url }).start();
      const driver = await sit({ options: { mode }, seats, style });
      await driver.playTurns(2 * seats);
      await driver.mover();
      await driver.step();
      // The panel that is open now is the one that the next move is made on.
      await process.restart();
      await driver.play();

      const used = new Set([...discord.interactions.values()].slice(1).map(({ type }) => type));
      expect(used).toEqual(new Set(style === 'buttons' ? [TYPE.control] : [TYPE.command, TYPE.autocomplete]));
      expect(driver.surprises).toEqual([]);
      const { record, winner } = await audit(driver);
      expect(driver.result.text).toContain(`${winner}** wins!`);
      expect(discord.callsTo('register')).toHaveLength(1);

      // The lobby, word that it is full, a message a turn, the result and the replay: none for single actions.
      await expect.poll(() => channel.posts.at(-1).files.map(({ name }) => name)).toContain('replay.gif');
      expect(channel.posts).toHaveLength(driver.turnPosts.length + (seats === 5 ? 4 : 3));

      const { steps, positions } = replayed(record);
      const told = [
        positions[0],
        ...steps
          .slice(0, -1)
          .filter(({ endsTurn }) => endsTurn)
          .map(({ position }) => position),
      ];
      for (const player of driver.players) {
        const hands = told.map(({ hands }) => hands[record.players.indexOf(player.name)].toSorted().join());
        const changes = hands.filter((hand, turn) => hand !== hands[turn - 1]);
        expect(player.dm.posts).toHaveLength(mode === 'jamaica' ? changes.length : 0);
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
    GAME_TIME,
  );
});
