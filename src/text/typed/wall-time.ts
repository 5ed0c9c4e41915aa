export interface WallTime {
  readonly minutes: number;
  /** Whether it may also mean twelve hours later or earlier, as `11` may and `11pm`, `23` and `07` may not. */
  readonly isOpen: boolean;
  readonly hasDayPart: boolean;
}

export const MINUTES_PER_DAY = 24 * 60;
const TIME = /^(\d\d?)(?:[:.h]?([0-5]\d))? ?(?:h|o'clock|год\p{L}*\.?|час\p{L}*|ч\.?)? ?(\D*)$/u;

/** The hour of the day for an hour from 1 to 12 and a word such as `pm`. */
function hourIn(dayPart: string, hour: number): number | null {
  if (/^(a\.? ?m\.?|a|in the morning|ранку|утра)$/.test(dayPart)) return hour % 12;
  if (/^(вечора|вечера|in the evening)$/.test(dayPart) && hour === 12) return 0;
  if (/^(p\.? ?m\.?|p|in the (evening|afternoon)|вечора|вечера|дня)$/.test(dayPart)) return (hour % 12) + 12;
  if (/^(at night|ночі|ночи)$/.test(dayPart)) return hour >= 8 && hour < 12 ? hour + 12 : hour % 12;
  return null;
}

export function readTime(text: string): WallTime | null {
  if (/^(midnight|о?півн(іч|очі)|полночь|полу?ночи|12 midnight)$/.test(text))
    return { minutes: 0, isOpen: false, hasDayPart: true };
  if (/^((12 )?noon|midday|полудень|полудня|опівдні|полдень)$/.test(text))
    return { minutes: MINUTES_PER_DAY / 2, isOpen: false, hasDayPart: true };
  const [, digits, minutes = 0, dayPart] = TIME.exec(text) ?? [];
  const typed = Number(digits);
  if (!digits || typed > 24) return null;
  const hour = dayPart ? hourIn(dayPart, typed % 12 || 12) : typed;
  // `23 вечора` only repeats itself, but `23am` means nothing.
  if (hour === null || ((typed > 12 || typed === 0) && hour % 24 !== typed % 24)) return null;
  const isOpen = !dayPart && typed <= 12 && !digits.startsWith('0');
  return { minutes: (hour * 60 + Number(minutes)) % MINUTES_PER_DAY, isOpen, hasDayPart: Boolean(dayPart) };
}

export const meanings = ({ minutes, isOpen }: WallTime) =>
  isOpen ? [minutes, (minutes + MINUTES_PER_DAY / 2) % MINUTES_PER_DAY] : [minutes];
