import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, clip, escapeMarkdown } from '../../src/text/user-text.js';

test.each([
  ['Zoë O’Hara', 'Zoë O’Hara'],
  ['@everyone', '@\u200beveryone'],
  ['<@123>', '\\<@\u200b123\\>'],
  ['**bold** _it_ ~~s~~ ||x|| `c`', '\\*\\*bold\\*\\* \\_it\\_ \\~\\~s\\~\\~ \\|\\|x\\|\\| \\`c\\`'],
  ['[a](http://b)', '\\[a\\](http:\u200b//b)'],
  ['discord.gg/abc', 'discord.\u200bgg/abc'],
  ['-# small', '\\-\\# small'],
  ['1. first', '1\\. first'],
  ['two\nlines', 'two lines'],
  ['\u202eevil\u200f', 'evil'],
  ['שלום', '\u2068שלום\u2069'],
])('%j stays text', (name, written) => {
  expect(escapeMarkdown(name)).toBe(written);
});

test('a long name is cut between whole characters', () => {
  expect(clip('ab👨‍👩‍👧cd', 8)).toBe('ab…');
  expect(cleanName('x'.repeat(100))).toBe(`${'x'.repeat(31)}…`);
});

test('no name comes out with a line break, half a character or a live mark', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\\', '*', '<@', '\n', '\ud83d', '\u202e', '`'),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const written = escapeMarkdown(pieces.join(''));
    expect(written.isWellFormed()).toBe(true);
    expect(written.replace(/\\./gu, '')).not.toMatch(/[\n*_`<|\\\u202e]|@\w/);
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});
