// Reads the time that goes with a day: `19:30`, `at 7pm`, `evening` or `at 7 in the evening`.
import type { MessageId } from '../../result.js';
import { MINUTES_PER_DAY, meanings, readTime } from './wall-time.js';
import { pattern } from './words.js';

const HOUR = 60;
const AT = pattern`^${'words-at'}(?: |(?=\d))`;

export interface DayPart {
  readonly words: RegExp;
  /** The hours that it means when no time is given. */
  readonly usual: readonly number[];
  /** The hours that a time within it can have. Those from 24 are on the next day. */
  readonly spans: readonly (readonly [from: number, to: number])[];
}

const wholeWords = (list: MessageId) => pattern`(?:^| )${list}(?= |$)`;

const DAY_PARTS: readonly DayPart[] = [
  { words: wholeWords('words-morning'), usual: [9], spans: [[1, 13]] },
  { words: wholeWords('words-afternoon'), usual: [15], spans: [[12, 19]] },
  { words: wholeWords('words-evening'), usual: [19], spans: [[15, 25]] },
  { words: wholeWords('words-night'), usual: [21], spans: [[18, 30]] },
  {
    words: wholeWords('words-night-or-small-hours'),
    usual: [2, 23],
    spans: [
      [0, 6],
      [21, 30],
    ],
  },
];

/** Takes a word such as `evening` out of a folded text. */
export function withoutDayPart(text: string): { rest: string; part: DayPart | undefined } {
  const part = DAY_PARTS.find(({ words }) => words.test(text));
  return { rest: part ? text.replace(part.words, '').trim() : text, part };
}

/**
 * The minutes from the start of the day that a folded text can mean, or none if it is no time. `7:30` is taken to be
 * in the morning only if the writer `uses24Hours`.
 */
export function readTimeOfDay(text: string, part: DayPart | undefined, uses24Hours: boolean): number[] {
  if (text === '') return part ? part.usual.map((hour) => hour * HOUR) : [0];
  const typed = text.replace(AT, '').replace(/^(\d\d?:\d\d):00(?:\.0+)?/, '$1');
  const time = readTime(typed);
  // A number by itself could be a day or a year.
  if (!time || (/^\d{1,3}$/.test(text) && !part)) return [];
  if (part) {
    return meanings(time)
      .flatMap((minutes) => [minutes, minutes + MINUTES_PER_DAY])
      .filter((minutes) => part.spans.some(([from, to]) => minutes >= from * HOUR && minutes < to * HOUR));
  }
  if (typed.startsWith('24')) return [time.minutes + MINUTES_PER_DAY];
  // A day has a midnight at each end.
  if (time.minutes === 0 && !/^(0|12 ?a|12[:.]00 ?a)/.test(typed)) return [0, MINUTES_PER_DAY];
  const isPlain = /^\d\d[:.h]?\d\d/.test(typed) || (uses24Hours && /^\d[:.]\d\d/.test(typed));
  return isPlain ? [time.minutes] : meanings(time);
}
