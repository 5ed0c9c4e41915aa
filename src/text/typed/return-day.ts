import { createRequire } from 'node:module';
import type { Chrono } from 'chrono-node';
import { DateTime } from 'luxon';
import { ok, type Result, refuse } from '../../result.js';
import { LANGUAGES, type Language } from '../translate.js';
import { eitherOf } from './choices.js';
import { foldTyping } from './fold.js';
import { parseLength } from './length.js';

const LONGEST_TEXT = 60;
const require = createRequire(import.meta.url);

/** chrono takes some megabytes, so it is loaded when someone first writes a day in words. */
function chronoFor(language: Language): Chrono {
  const locale: { casual: Chrono } = require(`chrono-node/${language}`);
  return locale.casual;
}

/** Without a year, it is the next such day. */
function dayOf(now: DateTime, day: number, month: number, year: string | undefined): DateTime | undefined {
  const years = year ? [Number(year.padStart(4, '20'))] : [now.year, now.year + 1];
  return years
    .map((each) => DateTime.fromObject({ year: each, month, day }, { zone: now.zone }))
    .find((date) => date.isValid && (year || date > now));
}

/** The days that a date in digits may mean. With dots the day comes first, but `3/4` is written both ways. */
function daysInDigits(typed: string, now: DateTime): DateTime[] | null {
  const [, isoYear, isoMonth, isoDay] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(typed) ?? [];
  if (isoYear) return [dayOf(now, Number(isoDay), Number(isoMonth), isoYear) ?? []].flat();
  const [, first, mark, second, year] = /^(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d))?\.?$/.exec(typed) ?? [];
  if (!mark) return null;
  const [one, other] = [Number(first), Number(second)];
  const dayFirst = dayOf(now, one, other, year);
  const monthFirst = mark === '.' || one === other ? undefined : dayOf(now, other, one, year);
  return [dayFirst ?? [], monthFirst ?? []].flat();
}

function nextDayOfMonth(now: DateTime, day: number): DateTime | undefined {
  return [0, 1, 2]
    .map((months) =>
      now
        .startOf('month')
        .plus({ months })
        .plus({ days: day - 1 }),
    )
    .find((date) => date.day === day && date > now);
}

function dayInWords(typed: string, now: DateTime): DateTime | undefined {
  if (/^(the )?day after tomorrow$/.test(typed)) return now.plus({ days: 2 }).startOf('day');
  const [, ordinal] = /^(?:the )?(\d\d?)(?:st|nd|rd|th|-?го(?: числа)?| числа)$/.exec(typed) ?? [];
  if (ordinal) return nextDayOfMonth(now, Number(ordinal));
  // chrono would read `3/4 18:00` as March without asking.
  if (/(?<![\d-])\d\d?[-/]\d/.test(typed)) return undefined;
  const words = typed.replace(/^the /, '').replace(/(\d)-?го /, '$1 ');
  const reference = { instant: now.toJSDate(), timezone: now.offset };
  for (const language of LANGUAGES) {
    const [found] = chronoFor(language).parse(words, reference, { forwardDate: true });
    // A part of the text is not enough: "not tomorrow" holds a day too.
    if (found?.text !== words || found.end) continue;
    const { start } = found;
    const hasTime = start.isCertain('hour');
    if (hasTime && start.isCertain('timezoneOffset')) return DateTime.fromJSDate(start.date());
    const units = ['year', 'month', 'day', ...(hasTime ? (['hour', 'minute'] as const) : [])] as const;
    const date = DateTime.fromObject(Object.fromEntries(units.map((unit) => [unit, start.get(unit)])), {
      zone: now.zone,
    });
    return date <= now && start.isCertain('weekday') && !start.isCertain('day')
      ? date.plus({ weeks: 1 })
      : date;
  }
  return undefined;
}

function refuseChoice(typed: string, days: readonly DateTime[], language: Language) {
  const choices = days.map((day) => `\`${day.toISODate()}\` (${day.setLocale(language).toFormat('d MMMM')})`);
  if (days.length === 1) choices.push(`\`${typed}d\``);
  return refuse(days.length === 1 ? 'settings-which-number' : 'settings-which-day', {
    text: typed,
    choices: eitherOf(choices),
  });
}

/** When a player is back: after a length of time from now, or at the start of a day in their zone. */
export function parseReturn(text: string, now: DateTime, language: Language): Result<number> {
  if (text.length > LONGEST_TEXT) return refuse('settings-bad-away');
  const typed = foldTyping(text).replace(/^(?:until|till?|to|back(?: on)?|до) /, '');
  const dayOfMonth = /^\d\d?$/.test(typed) && nextDayOfMonth(now, Number(typed));
  if (dayOfMonth) return refuseChoice(typed, [dayOfMonth], language);
  const length = parseLength(typed.replace(/^(?:in|for|через|за|на) /, ''));
  const days =
    length === null
      ? (daysInDigits(typed, now) ?? [dayInWords(typed.replace(/[.!]$/, ''), now) ?? []].flat())
      : [];
  if (days.length > 1) return refuseChoice(typed, days, language);
  const time = length === null ? days[0]?.toMillis() : now.toMillis() + length;
  return time !== undefined && time > now.toMillis() ? ok(time) : refuse('settings-bad-away');
}
