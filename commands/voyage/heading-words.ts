import { HEADINGS, type Heading } from '../../src/games/voyage/map/index.js';
import { headingName } from '../../src/games/voyage/moves.js';
import { LANGUAGES, type Language, translator } from '../../src/text/translate.js';
import { NOT_LATIN } from '../../src/text/typed/fold.js';
import { dictionary } from '../../src/text/typed/words.js';

/** In the order of `HEADINGS`. */
export const ARROWS = ['⬆️', '↗️', '➡️', '↘️', '⬇️', '↙️', '⬅️', '↖️'] as const;
const THIN_ARROWS = '↑↗→↘↓↙←↖';

/** A `half` is a word that only begins a diagonal, and is no step by itself. */
export type Spelling = 'arrow' | 'latin' | 'other-alphabet' | 'word' | 'half';

const WORDS = dictionary('voyage-words-headings');
const HALVES = dictionary('voyage-words-halves');

/** The diagonal that two headings make in this order, as N and E make NE. */
export function diagonalOf(first: Heading, second: Heading): Heading | undefined {
  return HEADINGS.find((heading) => heading === first + second);
}

/** `word` is in lower case. The writer's language is tried first, because `O` is east in German and west in French. */
export function headingCalled(
  word: string,
  language: Language,
): { heading: Heading; spelling: Spelling } | undefined {
  const arrow = HEADINGS.find((_, index) => [ARROWS[index]?.[0], THIN_ARROWS[index]].includes(word));
  if (arrow) return { heading: arrow, spelling: 'arrow' };
  for (const t of [language, ...LANGUAGES].map(translator)) {
    const short = HEADINGS.find((heading) => t(headingName(heading)).toLowerCase() === word);
    if (short) return { heading: short, spelling: NOT_LATIN.test(word) ? 'other-alphabet' : 'latin' };
  }
  const half = HALVES.meaningOf(word);
  const heading = HEADINGS.find((each) => each.toLowerCase() === (half ?? WORDS.meaningOf(word)));
  return heading && { heading, spelling: half ? 'half' : 'word' };
}
