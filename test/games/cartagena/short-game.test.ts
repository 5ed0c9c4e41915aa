import { expect, test } from 'vitest';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { MODES } from '../../../src/games/cartagena/pieces.js';
import { usualLength } from '../../../src/games/cartagena/usual-length.js';
import { seededChance } from '../../../src/games/chance.js';
import { LEVELS } from '../../../src/games/game.js';
import { readRecord } from '../../../src/games/record.js';
import { simulate } from '../../../src/games/simulate.js';
import { translator } from '../../../src/text/translate.js';
import { inSoak } from '../../support/soak.js';
import { forward, gameOf, moverView, play, position, written } from './positions.js';

test.each([
  [3, 'jamaica', ['easy', 'casual', 'keen', 'normal', 'sharp']],
  [4, 'tortuga', ['normal', 'keen', 'casual']],
  [5, 'jamaica', ['easy', 'normal']],
])('a game of %i pirates ends when that many are aboard', (pirates, mode, levels) => {
  const { start, end } = gameOf(mode, levels, 1, pirates);
  expect(start.pirates).toEqual(levels.map(() => Array(pirates).fill(0)));
  expect(end.pirates[end.winner]).toEqual(Array(pirates).fill(37));
  expect(cartagena.places(end)[end.winner]).toBe(1);
});

test.each(LEVELS)('%s moves only pirates that it has, though a move out of the boat would pay', (level) => {
  const pirates = [
    [0, 0, 0],
    [0, 36, 36],
  ];
  const start = position({ crew: 3, pirates, hands: [['key'], []] });
  const [first, ...rest] = cartagena.plan(moverView(start), level, seededChance(1));
  expect([first, ...rest].filter((action) => action.do !== 'end')).toEqual([forward('key', 0)]);
  expect(play(start, first, ...rest).position.pirates[0]).toEqual([0, 0, 3]);
});

test('a record must have as many pirates as its options say', () => {
  const read = (options, crew) => {
    const record = {
      format: 1,
      game: 'cartagena',
      options,
      players: ['A', 'B'],
      position: written({ crew }),
    };
    const result = readRecord(record, [cartagena]);
    return result.ok ? result.value.start.pirates[0].length : translator('en')(result.refusal);
  };
  expect([read({}, 6), read({ pirates: 6 }, 6), read({ pirates: 4 }, 4)]).toEqual([6, 6, 4]);
  expect(read({}, 4)).toContain('Each crew must have 6 pirates');
  expect(read({ pirates: 4 }, 6)).toContain('Each crew must have 4 pirates');
  for (const pirates of [2, 7, 3.5]) expect(read({ pirates }, 6)).toContain('options.pirates');
});

inSoak(() => {
  test.each(MODES.flatMap((mode) => [3, 4, 5, 6].map((pirates) => ({ mode, pirates }))))(
    'the usual length of $mode with $pirates pirates is that of new games',
    (options) => {
      const { meanTurns } = simulate(cartagena, {
        options,
        players: ['normal', 'normal'],
        games: 60,
        seed: 2,
      });
      expect(Math.abs(usualLength(options) - meanTurns)).toBeLessThan(1.25);
    },
  );
});
