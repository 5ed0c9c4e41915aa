import { distance } from 'fastest-levenshtein';
import { type PortId, portName } from '../../src/games/voyage/map/index.js';
import { ok, type Phrase, type Result, refuse } from '../../src/result.js';
import { LANGUAGES, type Translate, translator } from '../../src/text/translate.js';
import { LABEL_BREAK } from '../../src/text/typed/fold.js';
import { foldName } from '../../src/text/typed/names.js';
import { escapeMarkdown } from '../../src/text/user-text.js';

const LONGEST_NAME = 100;
const SUGGESTIONS = 3;

function normalise(text: string): string {
  const [name = ''] = text.slice(0, LONGEST_NAME).split(LABEL_BREAK);
  return foldName(name);
}

/** Things that a player may name in any language. */
export interface Names {
  readonly values: readonly string[];
  name(value: string): Phrase;
}

export const portsNamed = (values: readonly PortId[]): Names => ({ values, name: portName });

function spellings(names: Names, value: string): string[] {
  return LANGUAGES.map((language) => normalise(translator(language)(names.name(value))));
}

/** Lower is better: 0 for the whole name, 1 for its start, 2 for any part, and more for each typo. */
function matchRank(typed: string, spelling: string): number {
  if (spelling === typed) return 0;
  if (spelling.startsWith(typed)) return 1;
  if (spelling.includes(typed)) return 2;
  const typos = Math.min(distance(typed, spelling), 0.5 + distance(typed, spelling.slice(0, typed.length)));
  return typos <= Math.min(3, (typed.length + 1) / 3) ? 2 + typos : Number.POSITIVE_INFINITY;
}

/** The values that fit the text, best first; equal ones keep their order. */
export function searchNames(names: Names, text: string): string[] {
  const typed = normalise(text);
  return names.values
    .map((value) => ({
      value,
      rank: Math.min(...spellings(names, value).map((name) => matchRank(typed, name))),
    }))
    .filter(({ rank }) => Number.isFinite(rank))
    .sort((left, right) => left.rank - right.rank)
    .map(({ value }) => value);
}

/** Accepts only a whole name, because a move cannot be undone. */
export function findName(names: Names, text: string, t: Translate): Result<string> {
  const typed = normalise(text);
  const found = names.values.find(
    (value) => value === text.trim() || spellings(names, value).includes(typed),
  );
  if (found !== undefined) return ok(found);
  const near = typed ? searchNames(names, text).slice(0, SUGGESTIONS) : [];
  if (near.length === 0) return refuse('voyage-name-unknown', { text: escapeMarkdown(text) });
  const either = new Intl.ListFormat(t.language, { type: 'disjunction' });
  return refuse('voyage-name-near', {
    text: escapeMarkdown(text),
    names: either.format(near.map((value) => t(names.name(value)))),
  });
}
