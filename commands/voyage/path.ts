import { HEADINGS, type Heading } from '../../src/games/voyage/map/index.js';
import { headingName } from '../../src/games/voyage/moves.js';
import { ok, type Phrase, type Result, refuse } from '../../src/result.js';
import type { MessageId } from '../../src/text/message-id.js';
import { LANGUAGES, translator } from '../../src/text/translate.js';
import { escapeMarkdown } from '../../src/text/user-text.js';

/** In the order of `HEADINGS`. */
export const ARROWS = ['⬆️', '↗️', '➡️', '↘️', '⬇️', '↙️', '⬅️', '↖️'] as const;
const THIN_ARROWS = '↑↗→↘↓↙←↖';

const LONGEST_PATH = 200;
const STEP = /^([1-9])?[x×*]?(\D+?)(?:[x×*]?([1-9]))?$/u;

const normalise = (text: string) => text.normalize('NFKC').replaceAll('\ufe0f', '').toLowerCase();
const inEveryLanguage = (message: MessageId | Phrase) =>
  LANGUAGES.map((language) => normalise(translator(language)(message)));

function headingCalled(word: string | undefined): Heading | undefined {
  return HEADINGS.find((heading, index) =>
    [...inEveryLanguage(headingName(heading)), normalise(ARROWS[index] ?? ''), THIN_ARROWS[index]].includes(
      word,
    ),
  );
}

/** Reads `N NE E`, in any of the languages or as arrows. `3E` and `E3` are three steps; `stay` is none. */
export function parsePath(text: string): Result<Heading[]> {
  if (text.length > LONGEST_PATH) return refuse('voyage-path-huge', { limit: LONGEST_PATH });
  const words = normalise(text)
    .replace(/[←-↙➡⬅-⬇]/gu, ' $& ')
    .split(/[\s,;.>"'“”«»-]+/u)
    .filter(Boolean);
  if (words.every((word) => word === '0' || inEveryLanguage('voyage-path-stay').includes(word)))
    return ok([]);
  const path: Heading[] = [];
  for (const word of words) {
    const [, before, name, after] = STEP.exec(word) ?? [];
    const heading = headingCalled(name);
    if (!heading || (before && after)) return refuse('voyage-path-unknown', { word: escapeMarkdown(word) });
    path.push(...Array.from({ length: Number(before ?? after ?? 1) }, () => heading));
  }
  return ok(path);
}

/** A path as one digit for each step, for a control's code. */
export function packPath(path: readonly Heading[]): string {
  return path.map((heading) => HEADINGS.indexOf(heading)).join('');
}

export function unpackPath(digits: string): Heading[] | null {
  return /^[0-7]{0,9}$/.test(digits) ? [...digits].flatMap((digit) => HEADINGS[Number(digit)] ?? []) : null;
}
