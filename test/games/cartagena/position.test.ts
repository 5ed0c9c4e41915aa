import { expect, test } from 'vitest';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { translator } from '../../../src/text/translate.js';
import { written } from './positions.js';

const sound = written({});
const aboard = Array(6).fill(37);

test.each([
  ['no object', null, /field position is wrong/],
  ['a short tunnel', { ...sound, tunnel: sound.tunnel.slice(1) }, /position\.tunnel/],
  ['an unknown symbol', { ...sound, hands: [['parrot'], []] }, /position\.hands\.0\.0/],
  ['five pirates', { ...sound, pirates: [[0, 0, 0, 0, 0], aboard] }, /Each crew must have 6 pirates/],
  ['a pirate past the boat', written({ pirates: [[38], []] }), /position\.pirates\.0\.5/],
  ['a pirate between spaces', written({ pirates: [[1.5], []] }), /position\.pirates\.0\.5/],
  [
    'four on a space',
    written({
      pirates: [
        [36, 36],
        [36, 36],
      ],
    }),
    /Space 36 holds more than three/,
  ],
  ['two winners', written({ pirates: [aboard, aboard] }), /Two crews/],
  ['a crew too many', written({ pirates: [[], [], []] }), /each of the 2 players/],
  ['a hand too few', { ...sound, hands: [[]] }, /each of the 2 players/],
  ['a missing card', { ...sound, deck: sound.deck.slice(1) }, /skull is 16/],
  ['an extra card', { ...sound, discards: ['hat'] }, /hat is 18/],
  ['a row in Jamaica', written({ row: ['key'] }), /Jamaica has no row/],
  ['a row of thirteen', written({ row: Array(13).fill('key') }), /position\.row/],
  ['the turn of an empty seat', written({ turn: 2 }), /seats run from 0 to 1/],
  ['three actions taken', written({ actionsTaken: 3 }), /position\.actionsTaken/],
])('a position with %s is refused, with the cause', (_, bad, cause) => {
  const result = cartagena.readPosition(bad, { mode: 'jamaica' }, 2);
  expect(result.ok).toBe(false);
  expect(translator('en')(result.refusal)).toMatch(cause);
});

test('the order of a crew does not matter, and empty fields may be left out', () => {
  const {
    row: _row,
    discards: _discards,
    actionsTaken: _taken,
    ...short
  } = written({ pirates: [[37, 9, 4], []] });
  const read = (laid) => cartagena.readPosition(laid, { mode: 'jamaica' }, 2);
  expect(read(short).ok).toBe(true);
  expect(read(short)).toEqual(read(written({ pirates: [[4, 9, 37], []] })));
});
