import { ok, type Phrase, type Result, refuse } from '../../result.js';
import { DAY, HOUR, MAX_TURN_TIME, MIN_TURN_TIME, MINUTE, SECOND } from '../limits.js';

const UNITS = [
  { length: 7 * DAY, words: /^(w|weeks?|тиж\p{L}*|нед\p{L}*)$/u },
  { length: DAY, words: /^(d|days?|д|дн\p{L}*|день)$/u },
  { length: HOUR, words: /^(h|hrs?|hours?|г|год|годин\p{L}*|ч|час\p{L}*)$/u },
  { length: MINUTE, words: /^(m|mins?|minutes?|хв\p{L}*|м|мин\p{L}*)$/u },
  { length: SECOND, words: /^(s|secs?|seconds?|с|сек\p{L}*)$/u },
];
const PART = /(\d+(?:[.,]\d{1,2})?) ?(\p{L}+) ?/guy;
const MAX_LENGTH = 40;

export function isOff(text: string): boolean {
  return /^(off|none|no|вимк\.?|выкл\.?|ні|нет)$/iu.test(text.trim());
}

/** Milliseconds for text such as `90s`, `1h 30m` or `3 days`, in any of our languages. */
export function parseDuration(text: string): number | null {
  if (text.length > MAX_LENGTH) return null;
  const typed = text.trim().toLowerCase().replace(/\s+/g, ' ');
  let total = 0;
  let read = 0;
  for (const [part, amount = '', word = ''] of typed.matchAll(PART)) {
    const unit = UNITS.find(({ words }) => words.test(word));
    if (!unit) return null;
    total += Number(amount.replace(',', '.')) * unit.length;
    read += part.length;
  }
  return read > 0 && read === typed.length ? Math.round(total / SECOND) * SECOND : null;
}

/** Gives null for "off", which means no clock. */
export function parseTurnTime(text: string): Result<number | null> {
  if (isOff(text)) return ok(null);
  const length = parseDuration(text);
  if (length === null) return refuse('clock-unreadable');
  return length < MIN_TURN_TIME || length > MAX_TURN_TIME ? refuse('clock-out-of-range') : ok(length);
}

/** Uses the largest unit that gives a whole number. */
export function durationPhrase(length: number): Phrase {
  if (length % DAY === 0) return { code: 'clock-days', args: { count: length / DAY } };
  if (length % HOUR === 0) return { code: 'clock-hours', args: { count: length / HOUR } };
  if (length % MINUTE === 0) return { code: 'clock-minutes', args: { count: length / MINUTE } };
  return { code: 'clock-seconds', args: { count: length / SECOND } };
}
