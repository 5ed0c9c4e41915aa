import fc from 'fast-check';
import { expect, test } from 'vitest';
import { durationPhrase, parseTurnTime } from '../../src/clocks/duration.js';
import { MAX_TURN_TIME, MIN_TURN_TIME } from '../../src/tables/limits.js';
import { translator } from '../../src/text/translate.js';
import { parseLength } from '../../src/text/typed/length.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/time-units.js';

test.each([
  ['30s', 30 * SECOND],
  ['90s', 90 * SECOND],
  [' 24H ', DAY],
  ['1h 30m', 90 * MINUTE],
  ['1,5 hours', 90 * MINUTE],
  ['2w', 14 * DAY],
  ['3 дні', 3 * DAY],
  ['12 часов', 12 * HOUR],
  ['1 day, 12 hours', 36 * HOUR],
  ['a day and a half', 36 * HOUR],
  ['1 доба і 12 годин', 36 * HOUR],
  ['полтора суток', 36 * HOUR],
  ['1 доба', DAY],
  ['1 сутки', DAY],
  ['сутки', DAY],
  ['two and a half hours', 150 * MINUTE],
  ['half an hour', 30 * MINUTE],
  ['півгодини', 30 * MINUTE],
  ['п’ять хв.', 5 * MINUTE],
  ['1h30', 90 * MINUTE],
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

test.each([
  ['48', '`48s`, `48m` or `48h`'],
  ['1:30', '`1h 30m` or `1m 30s`'],
])('%j has no unit, and the choices are named', (text, choices) => {
  expect(translator('en')(parseTurnTime(text).refusal)).toContain(choices);
});

test('every spelling of release 0.1.0 keeps its meaning', () => {
  const words = [
    [7 * DAY, 'w week weeks тиж тижні тиждень нед недели неділя'],
    [DAY, 'd day days д дн дні дней день'],
    [HOUR, 'h hr hrs hour hours г год годин години ч час часов'],
    [MINUTE, 'm min mins minute minutes хв хвилин м мин минуты'],
    [SECOND, 's sec secs second seconds с сек секунд'],
  ].flatMap(([length, list]) => list.split(' ').map((word) => [length, word]));
  const gap = fc.constantFrom('', ' ');
  const part = fc.tuple(
    fc.constantFrom('1', '2', '07', '45', '1.5', '0,25'),
    gap,
    fc.constantFrom(...words),
    gap,
  );
  const property = fc.property(fc.array(part, { minLength: 1, maxLength: 3 }), (parts) => {
    const text = parts.map(([amount, before, [, word], after]) => amount + before + word + after).join('');
    const total = parts.reduce(
      (sum, [amount, , [length]]) => sum + Number(amount.replace(',', '.')) * length,
      0,
    );
    expect(parseLength(text)).toBe(Math.round(total / SECOND) * SECOND);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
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
