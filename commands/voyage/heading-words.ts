import { HEADINGS, type Heading } from '../../src/games/voyage/map/index.js';
import { headingName } from '../../src/games/voyage/moves.js';
import { LANGUAGES, translator } from '../../src/text/translate.js';

/** In the order of `HEADINGS`. */
export const ARROWS = ['⬆️', '↗️', '➡️', '↘️', '⬇️', '↙️', '⬅️', '↖️'] as const;
const THIN_ARROWS = '↑↗→↘↓↙←↖';

/** A `half` is the first half of a diagonal, such as `северо` or `південний`, and is no step by itself. */
export type Spelling = 'arrow' | 'latin' | 'cyrillic' | 'word' | 'half';

const WORDS: Readonly<Record<string, RegExp>> = {
  N: /^(north|північ|север)$/,
  S: /^(south|південь|юг)$/,
  E: /^(east|схід|восток)$/,
  W: /^(west|захід|запад)$/,
};
const HALVES: Readonly<Record<string, RegExp>> = {
  N: /^(північн(ий|о)|северо)$/,
  S: /^(південн(ий|о)|юго)$/,
};
const SOLID_DIAGONAL = /^(north|south|северо|юго)(east|west|восток|запад)$/;

const fitting = (patterns: Readonly<Record<string, RegExp>>, word: string) =>
  HEADINGS.find((heading) => patterns[heading]?.test(word));

/** The diagonal that two headings make in this order, as N and E make NE. */
export function diagonalOf(first: Heading, second: Heading): Heading | undefined {
  return HEADINGS.find((heading) => heading === first + second);
}

/** `word` is in lower case. */
export function headingCalled(word: string): { heading: Heading; spelling: Spelling } | undefined {
  const arrow = HEADINGS.find((_, index) => [ARROWS[index]?.[0], THIN_ARROWS[index]].includes(word));
  if (arrow) return { heading: arrow, spelling: 'arrow' };
  const short = HEADINGS.find((heading) =>
    LANGUAGES.some((language) => translator(language)(headingName(heading)).toLowerCase() === word),
  );
  if (short) return { heading: short, spelling: /^[a-z]/.test(word) ? 'latin' : 'cyrillic' };
  const half = fitting(HALVES, word);
  if (half) return { heading: half, spelling: 'half' };
  const [first, second] = (SOLID_DIAGONAL.exec(word) ?? [])
    .slice(1)
    .map((part) => headingCalled(part)?.heading);
  const heading = first && second ? diagonalOf(first, second) : fitting(WORDS, word);
  return heading && { heading, spelling: 'word' };
}
