import { expect, test } from 'vitest';
import { KITS } from '../../commands/catalog.js';
import { secureChance } from '../../src/games/chance.js';
import { readRecord, replay } from '../../src/games/record.js';
import { simulate } from '../../src/games/simulate.js';
import { DAY } from '../../src/tables/limits.js';
import { openClub } from '../support/club.js';
import { kit } from './kit.js';

const kits = [...KITS, kit];

test('a game that the bot has never heard of gets lobby, panel, clock, pictures, replay, record and ratings', async () => {
  const club = openClub({ kits, pictures: true });
  const [first, second] = await club.begin('doubloons', {}, [club.person('Host'), club.person('Guest')]);
  expect(club.last().files[0]).toMatchObject({
    name: 'board.png',
    alt: expect.stringMatching(/^Coins left: 1\d$/),
  });
  expect((await first.run('doubloons take', { coins: 4 })).text).toContain('one to three');
  await first.press(await first.press(club.last(), 'Take your turn'), '🪙🪙');
  expect(club.last().pings).toEqual([second.id]);
  await club.wait(2 * DAY);
  expect(club.last().text).toContain('ran out of time');
  while ((await club.table()).status === 'playing')
    await (await club.mover()).run('doubloons take', { coins: 1 });

  const [gif, json] = club.last().files;
  expect(Buffer.from(gif.data).toString('latin1', 0, 6)).toBe('GIF89a');
  const record = readRecord(JSON.parse(json.data), [kit.game]);
  expect(replay(record.value, secureChance).position.coins).toBe(0);
  expect((await first.run('game stats')).text).toMatch(/### Doubloons\n.*1 game.*Rating/);
  expect(club.logs).toEqual([]);
});

test('and computer players, hints and simulation', async () => {
  const club = openClub({ kits });
  const host = club.person('Host');
  await club.begin('doubloons', {}, [host, 'hard']);
  expect((await host.run('game hint')).text).toContain('💡 🪙');
  expect(simulate(kit.game, { options: {}, players: ['hard', 'random'], games: 20, seed: 1 }).wins).toEqual([
    20, 0,
  ]);
});
