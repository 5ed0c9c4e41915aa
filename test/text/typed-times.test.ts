import fc from 'fast-check';
import { DateTime } from 'luxon';
import { describe, expect, test } from 'vitest';
import { translator } from '../../src/text/translate.js';
import { parseDailyHours, wallTime } from '../../src/text/typed/daily-hours.js';
import { parseReturn } from '../../src/text/typed/return-day.js';

const t = translator('en');
const each = (rows) =>
  test.each(rows.flatMap(([wanted, texts]) => texts.split('|').map((text) => [text, wanted])));

describe('quiet hours', () => {
  function read(text) {
    const hours = parseDailyHours(text, 10);
    return hours.ok ? `${wallTime(hours.value.from)}-${wallTime(hours.value.to)}` : t(hours.refusal);
  }

  each([
    ['23:00-07:00', '11pm-7am|23:00 to 07:00|from 11 p.m. until 7 a.m.|11-7am|11pm – 7|2300-0700|23h-7h'],
    ['23:00-07:00', 'з 23 до 7|с 11 вечера до 7 утра|з 11 ночі до 7 ранку|с 23 часов до 7'],
    ['00:00-08:30', 'midnight to 8:30|12am-8.30am|від півночі до 8:30'],
    ['`11:00-19:00` or `23:00-07:00`', '11-7'],
    ['up to 10 hours', '20-8|8pm-8am|7-7'],
    ['could not read', `23am-7|25-3|1-2-3|23|${'1-'.repeat(40)}`],
  ])('%j gives %s', (text, wanted) => {
    expect(read(text)).toContain(wanted);
  });

  test('are read on the 24-hour clock whenever release 0.1.0 took them', () => {
    const hour = fc.tuple(fc.nat(24), fc.constantFrom(1, 2), fc.constantFrom('', ':00', '.30', ':59'));
    const minutesOf = ([hours, , rest]) => (hours * 60 + Number(rest.slice(1))) % 1440;
    const textOf = ([hours, width, rest]) => String(hours).padStart(width, '0') + rest;
    const property = fc.property(hour, fc.constantFrom('-', ' – ', '— '), hour, (start, dash, end) => {
      const [from, to] = [minutesOf(start), minutesOf(end)];
      fc.pre(from !== to && (to - from + 1440) % 1440 <= 600);
      expect(parseDailyHours(textOf(start) + dash + textOf(end), 10).value).toEqual({ from, to });
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('a day of return', () => {
  // A Friday. It is still Thursday in UTC.
  const now = DateTime.fromISO('2027-02-19T01:00', { zone: 'Europe/Kyiv' });

  function read(text) {
    const back = parseReturn(text, now, 'en');
    return back.ok
      ? DateTime.fromMillis(back.value, { zone: now.zone }).toFormat('y-MM-dd HH:mm')
      : t(back.refusal);
  }

  each([
    ['2027-02-20 00:00', 'tomorrow|Until tomorrow.|завтра|до завтра|the 20th'],
    ['2027-02-20 18:00', 'tomorrow at 6pm|завтра о 18:00|2027-02-20 18:00'],
    ['2027-02-21 00:00', 'the day after tomorrow|післязавтра|послезавтра'],
    ['2027-02-22 00:00', 'Monday|on monday|до понеділка|в понедельник|22/2|2/22'],
    ['2027-02-22 01:00', '3d|3 days|in 3 days|for three days|через 3 дні|на 3 дня|за три дні'],
    ['2027-02-26 00:00', 'friday|до п’ятниці|next week'],
    ['2027-02-26 01:00', 'a week|1w|тиждень|на неделю|1 неділя'],
    [
      '2027-03-01 00:00',
      '1 March|March 1st|1 березня|до 1-го марта|2027-03-01|2027-3-1|1.3.2027|01.03|1.03.27',
    ],
    ['2027-04-01 00:00', '1 April'],
    ['`2027-04-03` (3 April) or `2027-03-04` (4 March)', '3/4|3/4/2027|3-4'],
    ['`2027-03-05` (5 March) or `5d`', '5'],
    [
      'a day to come',
      `yesterday|today|not tomorrow|31.02|3/4 18:00|1 March to 5 March|${'tomorrow '.repeat(9)}`,
    ],
  ])('%j gives %s', (text, wanted) => {
    expect(read(text)).toContain(wanted);
  });
});
