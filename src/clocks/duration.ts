import { ok, type Phrase, type Result, refuse } from '../result.js';
import { MAX_TURN_TIME, MIN_TURN_TIME } from '../tables/limits.js';
import { eitherOf } from '../text/typed/choices.js';
import { parseLength } from '../text/typed/length.js';
import { isOff } from '../text/typed/off.js';
import { DAY, HOUR, MINUTE, SECOND } from '../time-units.js';

/** The ways to read `48` or `1:30`, which name no unit. */
function readingsOf(text: string): string[] {
  const [, first, second] = /^(\d{1,4})(?::([0-5]\d))?$/.exec(text.trim()) ?? [];
  if (!first) return [];
  return second ? [`${first}h ${second}m`, `${first}m ${second}s`] : [...'smhd'].map((unit) => first + unit);
}

const isAllowed = (length: number) => length >= MIN_TURN_TIME && length <= MAX_TURN_TIME;

/** Gives null for "off", which means no clock. */
export function parseTurnTime(text: string): Result<number | null> {
  if (isOff(text)) return ok(null);
  const length = parseLength(text);
  if (length !== null) return isAllowed(length) ? ok(length) : refuse('clock-out-of-range');
  const choices = readingsOf(text).filter((reading) => isAllowed(parseLength(reading) ?? 0));
  if (choices.length === 0) return refuse('clock-unreadable');
  return refuse('clock-which-unit', { choices: eitherOf(choices.map((choice) => `\`${choice}\``)) });
}

const TYPED_UNITS = Object.entries({ d: DAY, h: HOUR, m: MINUTE });

/** As a person would type it, and `parseTurnTime` reads it. */
export function turnTimeText(length: number | null): string {
  if (length === null) return 'off';
  const [letter, unit] = TYPED_UNITS.find(([, each]) => length % each === 0) ?? ['s', SECOND];
  return `${length / unit}${letter}`;
}

/** Uses the largest unit that gives a whole number. */
export function durationPhrase(length: number): Phrase {
  if (length % DAY === 0) return { code: 'clock-days', args: { count: length / DAY } };
  if (length % HOUR === 0) return { code: 'clock-hours', args: { count: length / HOUR } };
  if (length % MINUTE === 0) return { code: 'clock-minutes', args: { count: length / MINUTE } };
  return { code: 'clock-seconds', args: { count: length / SECOND } };
}
