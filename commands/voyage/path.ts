import { HEADINGS, type Heading } from '../../src/games/voyage/map/index.js';
import { headingName } from '../../src/games/voyage/moves.js';
import { ok, type Result, refuse } from '../../src/result.js';
import { LANGUAGES, type Language, translator } from '../../src/text/translate.js';
import { foldTyping } from '../../src/text/typed/fold.js';
import { everywhere, pattern } from '../../src/text/typed/words.js';
import { escapeMarkdown } from '../../src/text/user-text.js';
import { diagonalOf, headingCalled, type Spelling } from './heading-words.js';

const LONGEST_PATH = 200;
const TOKEN = /([\s,;.>"'“”«»-]*)([^\s,;.>"'“”«»-]+)/gu;
const STEP = /^([1-9])?[x×*]?(\D+?)(?:[x×*]?([1-9]))?$/u;
const LINKING_WORDS = everywhere(pattern`(?<!\p{L})(?:${'words-then'}|${'voyage-words-links'})(?!\p{L})`);
/** What stands between the letters of `N-E`, `N.E.` and `N.-E.`. */
const TIGHT_GAP = /^(-|\.-?)$/;

interface Token {
  readonly text: string;
  /** What was typed between this and the token before it. */
  readonly gap: string;
  readonly heading: Heading;
  readonly spelling: Spelling;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

/** In `2 N 3 E` a count belongs to the next heading, and in `N x2 E x3` to the last. */
function withCountsAttached(typed: string): string {
  return /^[1-9] /.test(typed)
    ? typed.replace(/(?<![\p{L}\d])([1-9]) (?:[x×*] ?)?(?=\p{L})/gu, '$1')
    : typed.replace(/(?<=\p{L}) [x×*] ?([1-9])(?![\p{L}\d])/gu, '$1');
}

/** The tokens that are tied to this one by hyphens or dots, with itself. */
function chainAround(tokens: readonly Token[], index: number): Token[] {
  const isLoose = ({ gap }: Token) => !TIGHT_GAP.test(gap);
  const start = tokens.findLastIndex((token, at) => at <= index && isLoose(token));
  const end = tokens.findIndex((token, at) => at > index && isLoose(token));
  return tokens.slice(Math.max(start, 0), end < 0 ? undefined : end);
}

/** Whether two tokens such as N and E are one diagonal step or two steps. */
function stepsIn(first: Token, second: Token, chain: readonly Token[]): 1 | 2 | 'unclear' {
  const { gap } = second;
  if (first.after || second.before || !/^[ .-]+$/.test(gap) || second.spelling === 'arrow') return 2;
  if (first.spelling === 'half') return 1;
  if (first.spelling === 'arrow') return 2;
  if (first.spelling === 'word') return gap === '-' && chain.length === 2 ? 1 : 'unclear';
  const isOtherAlphabet = first.spelling === 'other-alphabet';
  if (!TIGHT_GAP.test(gap)) return isOtherAlphabet && gap.includes('-') ? 'unclear' : 2;
  // A player who writes one diagonal as `NE` uses hyphens to separate steps.
  if (chain.some(({ heading }) => heading.length === 2)) return 2;
  const isPair = chain.length === 2 && !first.before && !second.after;
  if (isOtherAlphabet) return isPair && gap !== '.' ? 1 : 'unclear';
  return isPair ? 'unclear' : 2;
}

function stepsOf(tokens: readonly Token[]): Result<Heading[]> {
  const path: Heading[] = [];
  let joined: Token | undefined;
  for (const [index, token] of tokens.entries()) {
    if (token === joined) continue;
    const next = tokens[index + 1];
    const diagonal = next && diagonalOf(token.heading, next.heading);
    const steps = diagonal ? stepsIn(token, next, chainAround(tokens, index)) : 2;
    if (diagonal && steps === 'unclear') {
      return refuse('typed-which-path', {
        text: escapeMarkdown(token.text + next.gap + next.text),
        diagonal: headingName(diagonal),
        first: headingName(token.heading),
        second: headingName(next.heading),
      });
    }
    joined = steps === 1 ? next : undefined;
    const after = (joined ?? token).after;
    if ((token.before && after) || (token.spelling === 'half' && !joined))
      return refuse('voyage-path-unknown', { word: escapeMarkdown(token.text) });
    const heading = (joined && diagonal) ?? token.heading;
    path.push(...Array.from({ length: Number(token.before ?? after ?? 1) }, () => heading));
  }
  return ok(path);
}

/**
 * Reads `N NE E`, in any of the languages, in words or as arrows. `3E` and `E3` are three steps; `stay` is none.
 * A move cannot be undone, so what may be either one diagonal step or two steps is refused.
 */
export function parsePath(text: string, language: Language = 'en'): Result<Heading[]> {
  if (text.length > LONGEST_PATH) return refuse('voyage-path-huge', { limit: LONGEST_PATH });
  const typed = withCountsAttached(foldTyping(text).replaceAll('\ufe0f', '')).replace(/[←-↙➡⬅-⬇]/gu, ' $& ');
  const stay = ['0', ...LANGUAGES.map((each) => foldTyping(translator(each)('voyage-path-stay')))];
  if ([...typed.matchAll(TOKEN)].every(([, , word = '']) => stay.includes(word))) return ok([]);
  const tokens: Token[] = [];
  for (const [, gap = '', word = ''] of typed.replace(LINKING_WORDS, ',').matchAll(TOKEN)) {
    const [, before, name = '', after] = STEP.exec(word) ?? [];
    const called = headingCalled(name, language);
    if (!called) return refuse('voyage-path-unknown', { word: escapeMarkdown(word) });
    tokens.push({ text: word, gap, before, after, ...called });
  }
  return tokens.length > 0 ? stepsOf(tokens) : refuse('voyage-path-unknown', { word: escapeMarkdown(text) });
}

/** A path as one digit for each step, for a control's code. */
export function packPath(path: readonly Heading[]): string {
  return path.map((heading) => HEADINGS.indexOf(heading)).join('');
}

export function unpackPath(digits: string): Heading[] | null {
  return /^[0-7]{0,9}$/.test(digits) ? [...digits].flatMap((digit) => HEADINGS[Number(digit)] ?? []) : null;
}
