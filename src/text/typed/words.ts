// The words that people type, from the lists in `locales/`. `locales/en/typed-words.ftl` describes their format.
import type { MessageId } from '../../result.js';
import { LANGUAGES, ownText } from '../locales.js';
import { foldTyping } from './fold.js';

/** The entries of a list in all languages together, folded. */
export function wordsOf(list: MessageId): string[] {
  return LANGUAGES.flatMap((language) => ownText(language, list)?.split(',') ?? [])
    .map(foldTyping)
    .filter(Boolean);
}

/** The entries of a list of `word = meaning`. */
export function pairsOf(list: MessageId): [word: string, meaning: string][] {
  return wordsOf(list).map((entry) => {
    const [word = '', meaning = ''] = entry.split(/ ?= ?/);
    return [word, meaning];
  });
}

function sourceOf(word: string): string {
  return word.replace(/(\[\p{L}+\])|(?<=\p{L})([*+])|[\\^$.*+?()[\]{}|]/gu, (mark, letters, ending) =>
    ending ? `\\p{L}${ending}` : (letters ?? `\\${mark}`),
  );
}

/** Longer words come first, so that `half a` is not read as `half`. */
function anyOf(words: readonly string[]): string {
  const sources = words.toSorted((one, other) => other.length - one.length).map(sourceOf);
  return `(?:${sources.join('|') || '(?!)'})`;
}

/** A tag for a regular expression in which `${'a-list'}` matches any word of that list. */
export function pattern(parts: TemplateStringsArray, ...lists: MessageId[]): RegExp {
  return new RegExp(String.raw(parts, ...lists.map((list) => anyOf(wordsOf(list)))), 'u');
}

/** Matches a text that is one word of the list. */
export const oneWord = (list: MessageId) => pattern`^${list}$`;

export const everywhere = (expression: RegExp) => new RegExp(expression, 'gu');

/** Looks words up in a list of `word = meaning`. */
export function dictionary(list: MessageId) {
  const pairs = pairsOf(list);
  const entries = pairs.map(([word, meaning]) => ({ word: new RegExp(`^${sourceOf(word)}$`, 'u'), meaning }));
  const words = new RegExp(`(?<![\\p{L}'])${anyOf(pairs.map(([word]) => word))}(?![\\p{L}'])`, 'gu');
  const meaningOf = (text: string) => entries.find(({ word }) => word.test(text))?.meaning;
  return { meaningOf, replaceIn: (text: string) => text.replace(words, (word) => meaningOf(word) ?? word) };
}
