import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canDraw } from '../../renderer/fonts.js';
import { blankCanvas } from '../../renderer/layers.js';
import { drawableNames } from '../../renderer/names.js';
import { fitText } from '../../renderer/text.js';

const drawn = (name, handle, language = 'en') => drawableNames({ language, players: [{ name, handle }] })[0];

test.each([
  ['Ґанок Łódź', 'Ґанок Łódź'],
  ['Cafe\u0301', 'Café'],
  ['^_^', '^_^'],
  ['𝓑𝓵𝓾𝓮', 'Blue'],
  ['Ｒｅｄ', 'Red'],
  ['🏴‍☠️ Red 🔥', 'Red'],
  ['꧁Red꧂', 'Red'],
  ['Red\nGuest\u202e', 'Red Guest'],
  ['Captain 海', 'Captain'],
  ['海賊王 7', 'guest_1'],
  ['قرصان', 'guest_1'],
  ['🔥🔥', 'guest_1'],
  ['\u3164', 'guest_1'],
  ['', 'guest_1'],
])('%j is drawn as %j', (name, expected) => {
  expect(drawn(name, 'guest_1')).toBe(expected);
});

test('with no handle to fall back on, a player is numbered in the language of the picture', () => {
  const players = [{ name: 'Red' }, { name: '海賊', handle: '海' }, { name: '🔥' }];
  expect(drawableNames({ language: 'uk', players })).toEqual(['Red', 'Гравець 2', 'Гравець 3']);
});

test('any name at all comes out drawable, not empty, and within its maximum width', () => {
  const context = blankCanvas(10, 10);
  const names = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 60 }),
    fc.string({ unit: 'grapheme' }),
    fc.string({ size: 'medium' }),
  );
  fc.assert(
    fc.property(names, fc.integer({ min: 60, max: 400 }), (name, maxWidth) => {
      const { text } = fitText(context, drawn(name), { size: 32, maxWidth });
      expect(text).not.toBe('');
      expect(canDraw(text)).toBe(true);
      expect(context.measureText(text).width).toBeLessThanOrEqual(maxWidth);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('long text shrinks first, and is cut only at its least size', () => {
  const fitted = (maxWidth) =>
    fitText(blankCanvas(10, 10), 'Captain of the Guests', { size: 32, minSize: 26, maxWidth });
  expect(fitted(900)).toMatchObject({ text: 'Captain of the Guests', size: 32 });
  expect(fitted(fitted(900).width * 0.9)).toMatchObject({ text: 'Captain of the Guests', size: 28 });
  expect(fitted(130)).toMatchObject({ text: expect.stringMatching(/^Captain.*…$/), size: 26 });
});
