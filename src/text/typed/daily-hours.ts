import { ok, type Result, refuse } from '../../result.js';
import { eitherOf } from './choices.js';
import { foldTyping } from './fold.js';

/** Minutes after midnight. */
interface DailyHours {
  readonly from: number;
  readonly to: number;
}

interface WallTime {
  readonly minutes: number;
  /** Whether it may also mean twelve hours later or earlier, as `11` may and `11pm`, `23` and `07` may not. */
  readonly isOpen: boolean;
  readonly hasDayPart: boolean;
}

const LONGEST_TEXT = 60;
const DAY = 24 * 60;
const TIME = /^(\d\d?)(?:[:.h]?([0-5]\d))? ?(?:h|o'clock|год\p{L}*\.?|час\p{L}*|ч\.?)? ?(\D*)$/u;
const LEAD = /^(?:from|between|з|із|від|с|со|от) /;
const BETWEEN = / ?(?:-|\.\.+|→|(?<!\p{L})(?:to|till?|until|and|до|по)(?!\p{L})) ?/u;

/** The hour of the day for an hour from 1 to 12 and a word such as `pm`. */
function hourIn(dayPart: string, hour: number): number | null {
  if (/^(a\.? ?m\.?|a|in the morning|ранку|утра)$/.test(dayPart)) return hour % 12;
  if (/^(вечора|вечера|in the evening)$/.test(dayPart) && hour === 12) return 0;
  if (/^(p\.? ?m\.?|p|in the (evening|afternoon)|вечора|вечера|дня)$/.test(dayPart)) return (hour % 12) + 12;
  if (/^(at night|ночі|ночи)$/.test(dayPart)) return hour >= 8 && hour < 12 ? hour + 12 : hour % 12;
  return null;
}

function readTime(text: string): WallTime | null {
  if (/^(midnight|о?півн(іч|очі)|полночь|полу?ночи)$/.test(text))
    return { minutes: 0, isOpen: false, hasDayPart: true };
  if (/^(noon|midday|полудень|полудня|опівдні|полдень)$/.test(text))
    return { minutes: DAY / 2, isOpen: false, hasDayPart: true };
  const [, digits, minutes = 0, dayPart] = TIME.exec(text) ?? [];
  const typed = Number(digits);
  if (!digits || typed > 24) return null;
  const hour = dayPart ? hourIn(dayPart, typed % 12 || 12) : typed;
  // `23 вечора` only repeats itself, but `23am` means nothing.
  if (hour === null || ((typed > 12 || typed === 0) && hour % 24 !== typed % 24)) return null;
  const isOpen = !dayPart && typed <= 12 && !digits.startsWith('0');
  return { minutes: (hour * 60 + Number(minutes)) % DAY, isOpen, hasDayPart: Boolean(dayPart) };
}

export function wallTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

const meanings = ({ minutes, isOpen }: WallTime) =>
  isOpen ? [minutes, (minutes + DAY / 2) % DAY] : [minutes];

/** Reads `23:00-07:00`, `11pm to 7am` or `з 23 до 7`. The hours may last up to `limit` hours. */
export function parseDailyHours(text: string, limit: number): Result<DailyHours> {
  const parts = text.length > LONGEST_TEXT ? [] : foldTyping(text).replace(LEAD, '').split(BETWEEN);
  const [start, end] = parts.map(readTime);
  if (!start || !end || parts.length > 2) return refuse('settings-bad-quiet');
  const fits = ({ from, to }: DailyHours) => from !== to && (to - from + DAY) % DAY <= limit * 60;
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
