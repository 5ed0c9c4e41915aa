import { foldTyping } from './fold.js';

const LONGEST_TEXT = 60;

/** In seconds. `alone` are the words that mean one of the unit with no number before them. */
const UNITS = [
  { length: 14 * 86_400, words: /^fortnights?$/u, alone: /^fortnight$/u },
  {
    length: 7 * 86_400,
    words: /^(w|wks?|weeks?|тиж\p{L}*|нед\p{L}*)$/u,
    alone: /^(week|тиждень|недел[яю])$/u,
  },
  {
    length: 86_400,
    words: /^(d|days?|д|дн\p{L}*|день|доб[аиуі]|діб|сут|сутки|суток)$/u,
    alone: /^(day|день|доб[ау]|сутки)$/u,
  },
  {
    length: 3600,
    words: /^(h|hrs?|hours?|г|год|годин\p{L}*|ч|час\p{L}*)$/u,
    alone: /^(hour|годин[ау]|час)$/u,
  },
  {
    length: 60,
    words: /^(m|mins?|minutes?|хв\p{L}*|м|мин\p{L}*)$/u,
    alone: /^(minute|хвилин[ау]|минут[ау])$/u,
  },
  { length: 1, words: /^(s|secs?|seconds?|с|сек\p{L}*)$/u, alone: /^$/u },
];

const NUMBER_WORDS: readonly (readonly [number, string])[] = [
  [0.5, 'half пів пол'],
  [1, 'a an one один одна одну одні одни'],
  [1.5, 'півтора півтори полтора полторы'],
  [2, 'two couple два дві две двоє двое пара пару'],
  [3, 'three три троє трое'],
  [4, 'four чотири четыре четверо'],
  [5, "five п'ять пять"],
  [6, 'six шість шесть'],
  [7, 'seven сім семь'],
  [8, 'eight вісім восемь'],
  [9, "nine дев'ять девять"],
  [10, 'ten десять'],
  [12, 'twelve дванадцять двенадцать'],
  [15, "fifteen п'ятнадцять пятнадцать"],
  [20, 'twenty двадцять двадцать'],
  [30, 'thirty тридцять тридцать'],
];
const NUMBERS = new Map(
  NUMBER_WORDS.flatMap(([number, words]) => words.split(' ').map((word) => [word, number])),
);

const PART = /(\d+(?:[.,]\d{1,2})?)? ?(\p{L}+)\.?(?: ?[,+;])?(?: (?:and|і|й|та|и)(?= ))? ?/guy;

/** Rewrites the amounts in words, and `1h30`, as digits with a unit. */
function withDigits(typed: string): string {
  return typed
    .replace(/\bhalf an?\b/, 'half')
    .replace(/\b(?:a )?couple(?: of)?/, 'two')
    .replace(/(?<!\p{L})(пів|пол)-?(?=год|час|дн|доб|сут|тиж|нед|хв|мин)/u, '$1 ')
    .replace(/[\p{L}']+/gu, (word) => String(NUMBERS.get(word) ?? word))
    .replace(/(\d+)(?: (\p{L}+))? (?:and 1 0\.5|з половиною|с половиной)/u, '$1.5 $2')
    .replace(/(\d ?[hгч] ?[0-5]\d)$/u, '$1m')
    .replace(/ +/g, ' ')
    .trim();
}

/** Milliseconds for text such as `90s`, `1 day, 12 hours` or `півгодини`, in any of our languages. */
export function parseLength(text: string): number | null {
  if (text.length > LONGEST_TEXT) return null;
  const typed = withDigits(foldTyping(text));
  let seconds = 0;
  let read = 0;
  for (const [part, amount, word = ''] of typed.matchAll(PART)) {
    const unit = UNITS.find(({ words, alone }) => (amount ? words : alone).test(word));
    if (!unit) return null;
    seconds += Number(amount?.replace(',', '.') ?? 1) * unit.length;
    read += part.length;
  }
  return read > 0 && read === typed.length ? Math.round(seconds) * 1000 : null;
}
