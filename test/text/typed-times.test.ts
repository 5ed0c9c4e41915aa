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
    ['2027-02-26 00:00', 'friday|до п’ятниці|next friday'],
    ['2027-02-26 01:00', 'a week|1w|тиждень|на неделю|1 неділя'],
    [
      '2027-03-01 00:00',
      '1 March|March 1st|1 березня|до 1-го марта|2027-03-01|2027-3-1|1.3.2027|01.03|1.03.27',
    ],
    ['2027-04-01 00:00', '1 April'],
    ['`2027-03-04` (4 March) or `2027-04-03` (3 April)', '3/4|3/4/2027|3-4'],
    ['`2027-03-05` (5 March) or `5d`', '5'],
    ['a day to come', `yesterday|today|not tomorrow|31.02|1 March to 5 March|${'tomorrow '.repeat(9)}`],
  ])('%j gives %s', (text, wanted) => {
    expect(read(text)).toContain(wanted);
  });
});

describe('a day with a time', () => {
  // A Wednesday.
  const now = DateTime.fromISO('2027-07-07T15:00', { zone: 'Europe/Kyiv' });

  function read(text, from = now) {
    const start = parseReturn(text, from, 'en');
    if (start.ok) return DateTime.fromMillis(start.value, { zone: from.zone }).toFormat('MM-dd HH:mm');
    const choices = [...t(start.refusal).matchAll(/`2027-(.+?)`/g)].map(([, choice]) => choice);
    return choices.join(' or ') || start.refusal.code;
  }

  each([
    [
      '08-02 19:30',
      '02.08.2027 19:30|2.8 19:30|19:30 02.08.2027|02.08.27, 19.30|2027-08-02T19:30|2 серпня о 19:30',
    ],
    [
      '08-02 19:30',
      'Monday, August 2nd, 2027 at 7:30 PM|2027-08-02T16:30:00Z|2027-08-02T12:30-04:00|<t:1817224200:F>',
    ],
    [
      '07-10 02:00',
      'Friday 7pm EST|fri 7pm (EDT)|Friday at 7 p.m. ET|friday 7pm New York time|friday 7pm GMT-4',
    ],
    ['07-09 20:00', 'friday 7pm CET|friday 19:00 +02:00|friday 19:00 utc+2|friday 19:00 Europe/Paris'],
    [
      '07-08 19:00',
      'завтра в 19:00 по Москве|завтра о 19-й за київським часом|завтра в 19 мск|завтра в 19:00 ровно',
    ],
    [
      '07-08 09:00',
      'tomorrow morning|завтра вранці|завтра зранку|завтра утром|завтра с утра|до утра|завтра о 9:00',
    ],
    [
      '07-08 12:00',
      'tomorrow noon|noon tomorrow|tomorrow 12pm|завтра опівдні|завтра в полдень|tomorrow 12:00',
    ],
    ['07-08 15:00', 'tomorrow afternoon|завтра вдень|завтра днём|завтра в 3 дня'],
    [
      '07-08 19:00',
      'tomorrow evening|завтра ввечері|завтра вечером|at 7 tomorrow evening|завтра в 7 часов вечера',
    ],
    ['07-08 21:00', 'tomorrow night|tomorrow at 9 at night|tomorrow 2100|tomorrow 21h'],
    [
      '07-07 21:00',
      'tonight|9 tonight|this evening at 9|wednesday 9pm|7.7 21:00|7 July 21:00|21.00|до 21 години',
    ],
    [
      '07-08 00:00',
      'midnight|tonight at midnight|today 24:00|tomorrow 12am|сегодня в полночь|сьогодні опівночі',
    ],
    ['07-08 01:00', 'tonight at 1|1am|сегодня в 1 ночи'],
    ['07-10 19:00', 'in 3 days at 7pm|через 3 дня в 19:00|the 10th at 7pm|10-го о 19:00'],
    ['07-08 07:00 or 07-08 19:00', 'tomorrow at 7|tomorrow 7:00|завтра в 7'],
    ['07-08 02:00 or 07-08 23:00', 'завтра вночі|завтра ночью'],
    ['08-09 18:00 or 09-08 18:00', '8/9 18:00|6pm 9/8/2027'],
    ['07-09 or 07-10', 'friday midnight|у п’ятницю опівночі'],
    ['07-09 or 07-16', 'next friday|наступної п’ятниці|в следующую пятницу'],
    ['07-12 or 07-14', 'next week|на следующей неделе'],
    ['typed-which-zone', 'Friday 7pm IST|tomorrow 19:00 CST'],
    [
      'settings-bad-away',
      'today 9am|this morning|last friday|Monday 9 July|friday morning at 7pm|tomorrow 25:00',
    ],
    [
      'settings-bad-away',
      'tomorrow 7|tomorrow 5-7pm|tomorrow 9:00-11:00|tomorrow 7pm XYZ|tomorrow at dawn|now|,',
    ],
  ])('%j gives %s', (text, wanted) => {
    expect(read(text)).toBe(wanted);
  });

  test('asks which day is meant if tomorrow is another day in the named zone', () => {
    expect(read('tomorrow 7am EST', now.set({ hour: 1 }))).toBe('07-07 14:00 or 07-08 14:00');
  });

  test('is read as it was written, in any zone and season', () => {
    const property = fc.property(
      fc.constantFrom('Europe/Kyiv', 'America/Los_Angeles', 'Australia/Sydney', 'UTC'),
      fc.nat(365 * 24),
      fc.integer({ min: 1, max: 60 * 24 * 60 }),
      fc.constantFrom('dd.MM.y', 'd.M', 'y-MM-dd', 'd MMMM', 'ccc, MMM d'),
      fc.constantFrom(' HH:mm', " 'at' h:mm a", ', h.mma'),
      (zone, hours, minutes, day, time) => {
        const from = DateTime.fromISO('2027-01-01', { zone, locale: 'en' }).plus({ hours });
        const meant = from.plus({ minutes });
        expect(read(meant.toFormat(day + time), from)).toBe(meant.toFormat('MM-dd HH:mm'));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
