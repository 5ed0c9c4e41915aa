import { ok, type Result, refuse } from '../../result.js';
import { eitherOf } from './choices.js';
import { foldTyping } from './fold.js';
import { MINUTES_PER_DAY, meanings, readTime } from './wall-time.js';
import { pattern } from './words.js';

/** Minutes after midnight. */
interface DailyHours {
  readonly from: number;
  readonly to: number;
}

const LONGEST_TEXT = 60;
const LEAD = pattern`^${'words-from'} `;
const BETWEEN = pattern` ?(?:-|\.\.+|→|(?<!\p{L})${'words-to'}(?!\p{L})) ?`;

export function wallTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** Reads `23:00-07:00` or `from 11pm to 7am`. The hours may last up to `limit` hours. */
export function parseDailyHours(text: string, limit: number): Result<DailyHours> {
  const parts = text.length > LONGEST_TEXT ? [] : foldTyping(text).replace(LEAD, '').split(BETWEEN);
  const [start, end] = parts.map(readTime);
  if (!start || !end || parts.length > 2) return refuse('settings-bad-quiet');
  const fits = ({ from, to }: DailyHours) =>
    from !== to && (to - from + MINUTES_PER_DAY) % MINUTES_PER_DAY <= limit * 60;
  const asTyped = { from: start.minutes, to: end.minutes };
  if (fits(asTyped)) return ok(asTyped);
  const readings = meanings(start)
    .flatMap((from) => meanings(end).map((to) => ({ from, to })))
    .filter(fits);
  const [first, second] = readings;
  if (first && second) {
    const choices = readings.map(({ from, to }) => `\`${wallTime(from)}-${wallTime(to)}\``);
    return refuse('settings-which-quiet', { choices: eitherOf(choices) });
  }
  // In `11-7am`, the other half of the day follows. In `20-8` the hours are simply too long.
  return first && (start.hasDayPart || end.hasDayPart) ? ok(first) : refuse('settings-long-quiet', { limit });
}
