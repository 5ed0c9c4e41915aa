import fc from 'fast-check';
import { expect, test } from 'vitest';
import { durationPhrase, parseTurnTime } from '../../src/tables/clocks/duration.js';
import { DAY, HOUR, MAX_TURN_TIME, MIN_TURN_TIME, MINUTE, SECOND } from '../../src/tables/limits.js';
import { translator } from '../../src/text/translate.js';

test.each([
  ['30s', 30 * SECOND],
  ['90s', 90 * SECOND],
  [' 24H ', DAY],
  ['1h 30m', 90 * MINUTE],
  ['1,5 hours', 90 * MINUTE],
  ['2w', 14 * DAY],
  ['3 дні', 3 * DAY],
  ['12 часов', 12 * HOUR],
  ['OFF', null],
])('%j is a turn time', (text, value) => {
  expect(parseTurnTime(text)).toEqual({ ok: true, value });
});

test.each([
  '',
  '48',
  '-1h',
  '1e3s',
  '1,000s',
  '3 months',
  '1h and more',
  '29s',
  '14d 1s',
  `${'9'.repeat(400)}d`,
])('%j is not', (text) => {
  expect(parseTurnTime(text).ok).toBe(false);
});

test('any text is refused in words or read as a time within the limits', () => {
  const piece = fc.oneof(
    fc.nat(100).map(String),
    fc.constantFrom('s', 'm', 'h', 'd', ' ', '.', '-'),
    fc.string({ unit: 'binary' }),
  );
  let accepted = 0;
  const property = fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
    const read = parseTurnTime(pieces.join(''));
    if (!read.ok) return translator('en')(read.refusal).length > 0;
    accepted++;
    return read.value === null || (read.value >= MIN_TURN_TIME && read.value <= MAX_TURN_TIME);
  });
  fc.assert(property, { seed: 4, numRuns: 5000 });
  expect(accepted).toBeGreaterThan(20);
});

test.each([
  ['en', 1, '1 hour'],
  ['uk', 21, '21 година'],
  ['uk', 3, '3 години'],
  ['uk', 11, '11 годин'],
  ['ru', 22, '22 часа'],
  ['ru', 5, '5 часов'],
])('in %s, %i hours are "%s"', (language, hours, text) => {
  expect(translator(language)(durationPhrase(hours * HOUR))).toBe(text);
});
