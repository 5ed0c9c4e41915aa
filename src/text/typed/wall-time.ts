import { oneWord, pattern } from './words.js';

export interface WallTime {
  readonly minutes: number;
  /** Whether it may also mean twelve hours later or earlier, as `11` may and `11pm`, `23` and `07` may not. */
  readonly isOpen: boolean;
  readonly hasDayPart: boolean;
}

export const MINUTES_PER_DAY = 24 * 60;
const TIME = pattern`^(\d\d?)(?:[:.h]?([0-5]\d))? ?${'words-oclock'}? ?(\D*)$`;
const AM = pattern`^(?:a\.? ?m\.?|a|${'words-of-morning'})$`;
const PM = pattern`^(?:p\.? ?m\.?|p|${'words-of-afternoon'})$`;
const EVENING = oneWord('words-of-evening');
const NIGHT = oneWord('words-of-night');
const MIDNIGHT = oneWord('words-midnight');
const NOON = oneWord('words-noon');

/** The hour of the day for an hour from 1 to 12 and a word such as `pm`. */
function hourIn(dayPart: string, hour: number): number | null {
  if (AM.test(dayPart)) return hour % 12;
  if (PM.test(dayPart)) return (hour % 12) + 12;
  if (EVENING.test(dayPart)) return (hour + 12) % 24;
  if (NIGHT.test(dayPart)) return hour >= 8 && hour < 12 ? hour + 12 : hour % 12;
  return null;
}

export function readTime(text: string): WallTime | null {
  if (MIDNIGHT.test(text)) return { minutes: 0, isOpen: false, hasDayPart: true };
  if (NOON.test(text)) return { minutes: MINUTES_PER_DAY / 2, isOpen: false, hasDayPart: true };
  const [, digits, minutes = 0, dayPart] = TIME.exec(text) ?? [];
  const typed = Number(digits);
  if (!digits || typed > 24) return null;
  const hour = dayPart ? hourIn(dayPart, typed % 12 || 12) : typed;
  // `23pm` only repeats itself, but `23am` means nothing.
  if (hour === null || ((typed > 12 || typed === 0) && hour % 24 !== typed % 24)) return null;
  const isOpen = !dayPart && typed <= 12 && !digits.startsWith('0');
  return { minutes: (hour * 60 + Number(minutes)) % MINUTES_PER_DAY, isOpen, hasDayPart: Boolean(dayPart) };
}

export const meanings = ({ minutes, isOpen }: WallTime) =>
  isOpen ? [minutes, (minutes + MINUTES_PER_DAY / 2) % MINUTES_PER_DAY] : [minutes];
