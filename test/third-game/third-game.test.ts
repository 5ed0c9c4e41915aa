import { expect, test } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { secureChance } from '../../src/games/chance.js';
import { readRecord, replay } from '../../src/games/record.js';
import { DAY } from '../../src/time-units.js';
import { openTestApp } from '../support/app/test-app.js';
import { signUp } from '../tournaments/test-tournament.js';
import { gameModule } from './module.js';

const gameModules = [...GAME_MODULES, gameModule];

test('a game that the bot has never heard of gets lobby, panel, clock, pictures, replay, record and ratings', async () => {
  const app = openTestApp({ gameModules, pictures: true });
  const [first, second] = await app.begin('doubloons', {}, [app.person('Host'), app.person('Guest')]);
  expect(app.last().files[0]).toMatchObject({
    name: 'board.png',
    alt: expect.stringMatching(/^Coins left: 1\d$/),
  });
  expect((await first.run('doubloons take', { coins: 4 })).text).toContain('one to three');
  await first.press(await first.press(app.last(), 'Take your turn'), '🪙🪙');
  expect(app.last().pings).toEqual([second.id]);
  await app.wait(2 * DAY);
  expect(app.last().text).toContain('ran out of time');
  while ((await app.table()).status === 'playing')
    await (await app.mover()).run('doubloons take', { coins: 1 });

  const [gif, json] = app.last().files;
  expect(Buffer.from(gif.data).toString('latin1', 0, 6)).toBe('GIF89a');
  const record = readRecord(JSON.parse(json.data), [gameModule.game]);
  expect(replay(record.value, secureChance).position.coins).toBe(0);
  expect((await first.run('game stats')).text).toMatch(/### Doubloons\n.*1 game.*Rating/);
  expect(app.logs).toEqual([]);
});

test('and computer players and hints', async () => {
  const app = openTestApp({ gameModules });
  const host = app.person('Host');
  await app.begin('doubloons', {}, [host, 'hard']);
  expect((await host.run('game hint')).text).toContain('💡 🪙');
});

test('and tournaments, where a name that another game has taken gets the game’s id', async () => {
  const options = { game: 'doubloons-race', 'doubloons-goal': 4 };
  const cup = await signUp(3, options, { gameModules });
  expect(cup.channelText()).toMatch(/Doubloons · .*about 2 hours/s);
  expect(await cup.stored()).toMatchObject({ rules: { game: 'doubloons', options: { goal: 4 } } });
  await cup.start();
  for (let [table] = await cup.running(); table; [table] = await cup.running()) {
    await (await cup.app.mover(table.place.channelId)).run('doubloons take', { coins: 1 });
    await cup.settle();
  }
  expect(await cup.tables()).toMatchObject(Array(3).fill({ status: 'finished' }));
  expect(cup.podium()).toBeDefined();

  const host = openTestApp({ gameModules }).person('Host');
  const refused = await host.run('tournament new', {
    name: 'Cup',
    format: 'swiss',
    ...options,
    game: 'race',
  });
  expect(refused.text).toContain('doubloons-goal');
});
