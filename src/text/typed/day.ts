// Reads a day with no time: `3.4`, `Friday`, `1 March` or `in 3 days`.

import { createRequire } from 'node:module';
import type { Chrono, ParsedComponents } from 'chrono-node';
import { DateTime } from 'luxon';
import { DAY } from '../../time-units.js';
import { LANGUAGES, type Language } from '../translate.js';
import { parseLength } from './length.js';
import { oneWord, pattern } from './words.js';

/** One reading of a text. `Friday` comes round again, so it has several dates, of which the first to come is meant. */
export type Day = readonly DateTime[];

const LEAD = pattern`^(?:${'words-on'} )+`;
const NEXT = pattern`^${'words-next'} `;
const LAST = pattern`(?<!\p{L})${'words-last'}`;
const WEEK = oneWord('words-next-week');
const MONTH = oneWord('words-next-month');
const OF_NEXT_WEEK = pattern`${'words-of-next-week'}`;
const DAY_AFTER_TOMORROW = oneWord('words-day-after-tomorrow');
const DATE_ENDING = pattern`(?<=\d)-?${'words-date-endings'}(?= )`;
const ORDINAL = pattern`^(\d\d?)(?:${'words-ordinal-endings'}| ${'words-day-of-month'})$`;
const AHEAD = pattern`^${'words-in'} (.+)`;
const require = createRequire(import.meta.url);

/** chrono takes some megabytes, so it is loaded when someone first writes a day in words. */
let parsers: Chrono[] | undefined;

function chronoFor(language: Language): Chrono[] {
  try {
    const locale: { casual: Chrono } = require(`chrono-node/${new Intl.Locale(language).language}`);
    return [locale.casual];
  } catch {
    // chrono does not know every language.
    return [];
  }
}

function dateOf(today: DateTime, day: number, month: number, year?: number): Day {
  return (year === undefined ? [today.year, today.year + 1] : [year])
    .map((each) => DateTime.fromObject({ year: each, month, day }, { zone: today.zone }))
    .filter(({ isValid }) => isValid);
}

/** With dots the day comes first, but `3/4` is written both ways. */
function inDigits(typed: string, today: DateTime): Day[] | null {
  const [, isoYear, isoMonth, isoDay] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(typed) ?? [];
  if (isoYear) return [dateOf(today, Number(isoDay), Number(isoMonth), Number(isoYear))];
  const [, first, mark, second, digits] = /^(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d))?\.?$/.exec(typed) ?? [];
  if (!mark) return null;
  const year = digits ? Number(digits.padStart(4, '20')) : undefined;
  const dayFirst = dateOf(today, Number(first), Number(second), year);
  return mark === '.' ? [dayFirst] : [dayFirst, dateOf(today, Number(second), Number(first), year)];
}

export function dayOfMonth(today: DateTime, day: number): Day {
  return [0, 1, 2]
    .map((months) => today.startOf('month').plus({ months, days: day - 1 }))
    .filter((date) => date.day === day);
}

/** chrono puts a day with no time at midnight or noon. Any other hour comes from a word such as `morning`. */
const hasTime = (found: ParsedComponents) => found.isCertain('hour') || Number(found.get('hour')) % 12 !== 0;

/** chrono is asked only for days in words, because it guesses at times and at dates in digits. */
function askChrono(words: string, today: DateTime): ParsedComponents | undefined {
  if (/\d[-/.:]\d/.test(words) || LAST.test(words)) return undefined;
  const reference = { instant: today.toJSDate(), timezone: today.offset };
  parsers ??= LANGUAGES.flatMap(chronoFor);
  const found = parsers.flatMap((parser) => parser.parse(words, reference, { forwardDate: true }));
  // A part of the text is not enough: "not tomorrow" holds a day too.
  return found.find(({ text, start, end }) => text === words && !end && !hasTime(start))?.start;
}

function inWords(words: string, today: DateTime): Day {
  const found = askChrono(words.replace(DATE_ENDING, ''), today);
  if (!found) return [];
  const year = found.isCertain('year') ? Number(found.get('year')) : undefined;
  const weekday = found.isCertain('weekday') ? found.get('weekday') : null;
  if (found.isCertain('month')) {
    const dates = dateOf(today, Number(found.get('day')), Number(found.get('month')), year);
    // `Monday 5 March` is a mistake if that day is a Friday.
    const [next] = dates.filter((date) => date >= today);
    return weekday === null ? dates : [next ?? []].flat().filter((date) => date.weekday % 7 === weekday);
  }
  if (weekday === null) return [];
  const nextMonday = today.startOf('week').plus({ weeks: 1 });
  if (OF_NEXT_WEEK.test(words)) return [nextMonday.plus({ days: (weekday + 6) % 7 })];
  const coming = today.plus({ days: (weekday - today.weekday + 7) % 7 });
  return [coming, coming.plus({ weeks: 1 })];
}

/** `next Friday` is the coming one to some people, and that of next week to others. */
function afterNext(words: string, today: DateTime): Day[] {
  const unit = WEEK.test(words) ? 'week' : MONTH.test(words) && 'month';
  if (unit) {
    const later = today.plus({ [unit]: 1 });
    return [[later.startOf(unit)], [later]];
  }
  const coming = inWords(words, today).find((date) => date > today);
  if (!coming) return [];
  return coming.hasSame(today, 'week') ? [[coming], [coming.plus({ weeks: 1 })]] : [[coming]];
}

/** The readings of a folded text. `today` is the start of the day, in the zone that the text is meant in. */
export function readDay(text: string, today: DateTime): Day[] {
  const typed = text.replace(LEAD, '');
  if (DAY_AFTER_TOMORROW.test(typed)) return [[today.plus({ days: 2 })]];
  const [, ordinal] = ORDINAL.exec(typed) ?? [];
  if (ordinal) return [dayOfMonth(today, Number(ordinal))];
  const [, ahead = ''] = AHEAD.exec(typed) ?? [];
  const days = (parseLength(ahead) ?? Number.NaN) / DAY;
  if (days > 0) return Number.isInteger(days) ? [[today.plus({ days })]] : [];
  if (NEXT.test(typed)) return afterNext(typed.replace(NEXT, ''), today);
  return (inDigits(typed, today) ?? [inWords(typed, today)]).filter((day) => day.length > 0);
}
