import { foldTyping } from './fold.js';
import { dictionary, oneWord, pattern } from './words.js';

const LONGEST_TEXT = 60;

/** In seconds. `alone` are the words that mean one of the unit with no number before them. */
const UNITS = [
  { length: 14 * 86_400, words: oneWord('words-fortnights'), alone: oneWord('words-one-fortnight') },
  { length: 7 * 86_400, words: oneWord('words-weeks'), alone: oneWord('words-one-week') },
  { length: 86_400, words: oneWord('words-days'), alone: oneWord('words-one-day') },
  { length: 3600, words: oneWord('words-hours'), alone: oneWord('words-one-hour') },
  { length: 60, words: oneWord('words-minutes'), alone: oneWord('words-one-minute') },
  { length: 1, words: oneWord('words-seconds'), alone: null },
];

const NUMBERS = dictionary('words-numbers');
const JOINED_HALF = pattern`(?<!\p{L})${'words-half-prefix'}-?(?=${'words-halved-units'})`;
const AND_A_HALF = pattern` ${'words-and-a-half'}`;
const BARE_MINUTES = pattern`\d ?${'words-hour-letter'} ?[0-5]\d$`;
const PART = new RegExp(
  pattern`(\d+(?:[.,]\d{1,2})?)? ?(\p{L}+)\.?(?: ?[,+;])?(?: ${'words-and'}(?= ))? ?`,
  'guy',
);

/** Rewrites the amounts in words, and `1h30`, as digits with a unit. */
function withDigits(typed: string): string {
  return NUMBERS.replaceIn(typed.replace(JOINED_HALF, '0.5 ').replace(AND_A_HALF, ' ½'))
    .replace(/(\d+)(?: (\p{L}+))? ½/u, '$1.5 $2')
    .replace(BARE_MINUTES, '$&m')
    .replace(/ +/g, ' ')
    .trim();
}

/** Milliseconds for text such as `90s`, `1 day, 12 hours` or `half an hour`, in any language. */
export function parseLength(text: string): number | null {
  if (text.length > LONGEST_TEXT) return null;
  const typed = withDigits(foldTyping(text));
  let seconds = 0;
  let read = 0;
  for (const [part, amount, word = ''] of typed.matchAll(PART)) {
    const unit = UNITS.find(({ words, alone }) => (amount ? words : alone)?.test(word));
    if (!unit) return null;
    seconds += Number(amount?.replace(',', '.') ?? 1) * unit.length;
    read += part.length;
  }
  return read > 0 && read === typed.length ? Math.round(seconds) * 1000 : null;
}
