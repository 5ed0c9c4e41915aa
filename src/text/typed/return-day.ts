import { DateTime } from 'luxon';
import { range } from '../../lists.js';
import { ok, type Result, refuse } from '../../result.js';
import type { Language } from '../translate.js';
import { escapeMarkdown } from '../user-text.js';
import { eitherOf } from './choices.js';
import { type Day, dayOfMonth, readDay } from './day.js';
import { foldTyping, NOT_LATIN } from './fold.js';
import { parseLength } from './length.js';
import { readTimeOfDay, withoutDayPart } from './time-of-day.js';
import { MINUTES_PER_DAY } from './wall-time.js';
import { dictionary, everywhere, pattern } from './words.js';
import { parseZone } from './zone.js';

const LONGEST_TEXT = 60;
const UNTIL = pattern`^${'words-until'} `;
const BEFORE_LENGTH = pattern`^(?:${'words-in'}|${'words-for'}) `;
const IDIOMS = dictionary('words-idioms');
const HOUR_ENDING = pattern`(?<=\d)-?${'words-hour-endings'}(?= |$)`;
const NOISE = everywhere(pattern`,(?!\d)|[()]| - |[.!]$|(?<!\p{L})${'words-sharp'}(?!\p{L})`);
const AROUND_ZONE = everywhere(pattern`^${'words-before-zone'} | ${'words-after-zone'}$`);
const ZONE_FORMS = dictionary('words-zone-forms');
/** Whoever writes a date with dots, or with the year first, uses the 24-hour clock. */
const DATE_OF_24_HOURS = /\d\.\d\d?\.?(?:\d+)? \d|\d{4}-/;
const ZONE_WORDS = 4;

/** Leaves single spaces between the words that matter, also in `2027-03-02T19:30+02:00`. */
function tidied(text: string): string {
  return IDIOMS.replaceIn(foldTyping(text))
    .replace(/(\d)t(?=\d\d:)/, '$1 ')
    .replace(/(\d{4}-\d\d-\d\d [\d:.]+)(?=z$|[+-]\d)/, '$1 utc')
    .replace(/utcz$/, 'utc')
    .replace(/(?<=:\d\d|[ap]m) ?(?=\+\d)/, ' utc')
    .replace(HOUR_ENDING, '')
    .replace(NOISE, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

/** Every way to cut a text in two between words. Either part can be empty. */
function cutsOf(text: string): [string, string][] {
  const words = text.split(' ');
  return range(words.length + 1).map((cut) => [words.slice(0, cut).join(' '), words.slice(cut).join(' ')]);
}

function momentOn(day: Day, minutes: number, now: DateTime): DateTime | undefined {
  const days = Math.floor(minutes / MINUTES_PER_DAY);
  const time = { hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  return day.map((date) => date.plus({ days }).set(time)).find((moment) => moment > now);
}

/** The moments to come that a day, a time, or both in either order can mean. Null if the text is none of these. */
function momentsOf(typed: string, now: DateTime, today: DateTime): DateTime[] | null {
  const { rest, part } = withoutDayPart(typed);
  const uses24Hours = NOT_LATIN.test(typed) || DATE_OF_24_HOURS.test(typed);
  const daysOf = (text: string) => (text ? readDay(text, today) : [[today, today.plus({ days: 1 })]]);
  const readingsOf = (day: string, time: string) =>
    readTimeOfDay(time, part, uses24Hours).flatMap((minutes) =>
      daysOf(day).map((each) => momentOn(each, minutes, now)),
    );
  // `1 March 2027` and `12.05` are days, though `2027` and `12.05` can also be times.
  const asDay = typed ? readingsOf(rest, '') : [];
  const asDayAndTime = ([head, tail]: [string, string]) => [
    ...(tail ? readingsOf(head, tail) : []),
    ...(head ? readingsOf(tail, head) : []),
  ];
  const readings = asDay.length > 0 ? asDay : cutsOf(rest).flatMap(asDayAndTime);
  return readings.length > 0 ? readings.flatMap((moment) => moment ?? []) : null;
}

/** The name in `EST`, `in London` or `Kyiv time`. */
function zoneNameIn(words: string): string | null {
  const name = words.replace(AROUND_ZONE, '');
  // `9:00 -11:00` is more likely two times than an offset.
  return /^\p{L}/u.test(name) ? (ZONE_FORMS.meaningOf(name) ?? name) : null;
}

/** The same for a text that ends with a time zone. */
function momentsInZone(typed: string, now: DateTime, language: Language): Result<DateTime[]> {
  for (const [head, tail] of cutsOf(typed).slice(1, -1).slice(-ZONE_WORDS).reverse()) {
    const name = zoneNameIn(tail);
    if (!name || !momentsOf(head, now, now.startOf('day'))) continue;
    const zone = parseZone(name, language, now.toMillis());
    if (!zone.ok && zone.refusal.code === 'settings-which-zone')
      return refuse('typed-which-zone', zone.refusal.args);
    if (!zone.ok) continue;
    // Near midnight, `tomorrow` is one day for the writer and another in that zone.
    const todays = [now.setZone(zone.value), now.setZone(zone.value, { keepLocalTime: true })];
    return ok(todays.flatMap((today) => momentsOf(head, now, today.startOf('day')) ?? []));
  }
  return ok([]);
}

/** A choice can be typed back as it is shown. */
function choiceOf(moment: DateTime, hasTime: boolean, language: Language): string {
  const typed = moment.toFormat(hasTime ? 'y-MM-dd HH:mm' : 'y-MM-dd');
  return `\`${typed}\` (${moment.setLocale(language).toFormat('d MMMM')})`;
}

function onlyMoment(
  text: string,
  moments: readonly DateTime[],
  now: DateTime,
  language: Language,
): Result<number> {
  const times = [...new Set(moments.map((moment) => moment.toMillis()))].sort((one, other) => one - other);
  const local = times.map((time) => DateTime.fromMillis(time, { zone: now.zone }));
  const [first, second] = local;
  if (!first) return refuse('settings-bad-away');
  if (!second) return ok(first.toMillis());
  const hasTime = local.some((moment) => moment > moment.startOf('day'));
  const choices = eitherOf(local.map((each) => choiceOf(each, hasTime, language)));
  return first.day === second.month && first.month === second.day && first.day !== second.day
    ? refuse('settings-which-day', { text: escapeMarkdown(text), choices })
    : refuse('typed-which-time', { choices });
}

/** A moment to come: after a length of time from now, or on a day, which starts at midnight in the zone of `now`. */
export function parseReturn(text: string, now: DateTime, language: Language): Result<number> {
  if (text.length > LONGEST_TEXT) return refuse('settings-bad-away');
  const today = now.startOf('day');
  const whole = tidied(text);
  const typed = whole.replace(UNTIL, '');
  const date = /^\d\d?$/.test(typed) && momentOn(dayOfMonth(today, Number(typed)), 0, now);
  if (date) {
    const choices = eitherOf([choiceOf(date, false, language), `\`${typed}d\``]);
    return refuse('settings-which-number', { text: typed, choices });
  }
  // `18h` is a length, but `until 18h` is a time.
  const isTime = typed !== whole && readTimeOfDay(typed, undefined, true).length > 0;
  const length = isTime ? null : parseLength(typed.replace(BEFORE_LENGTH, ''));
  const [, seconds] = /^<t:(\d{1,11})(?::\w)?>$/.exec(typed) ?? [];
  const exact = seconds ? Number(seconds) * 1000 : length === null ? null : now.toMillis() + length;
  if (exact !== null) return exact > now.toMillis() ? ok(exact) : refuse('settings-bad-away');
  const here = momentsOf(typed, now, today);
  const moments = here ? ok(here) : momentsInZone(typed, now, language);
  return moments.ok ? onlyMoment(typed, moments.value, now, language) : moments;
}
