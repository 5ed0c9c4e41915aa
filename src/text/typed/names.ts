import { pairsOf } from './words.js';

const SAME_LETTERS = new Map(pairsOf('words-same-letters'));
const LATIN = new Map(pairsOf('words-latin-letters'));

/** A name without its case, accents, spaces and punctuation. Unicode counts the apostrophe `ʼ` as a letter. */
export function foldName(name: string): string {
  const letters =
    name
      .normalize('NFKD')
      .toLowerCase()
      .match(/(?!ʼ)[\p{L}\p{N}]/gu) ?? [];
  return letters.map((letter) => SAME_LETTERS.get(letter) ?? letter).join('');
}

/** Whether a folded name is all in an alphabet that `soundOf` can turn into Latin letters. */
export const isInOtherAlphabet = (key: string) => [...key].every((letter) => LATIN.has(letter));

/** A rough spelling in Latin letters, which is the same for most ways to write a name in any alphabet. */
export function soundOf(name: string): string {
  return [...foldName(name)]
    .map((letter) => LATIN.get(letter) ?? letter)
    .join('')
    .replace(/kh|g/g, 'h')
    .replace(/c(?!h)|q/g, 'k')
    .replaceAll('w', 'v')
    .replace(/[yj]/g, 'i')
    .replace(/i+e/g, 'e')
    .replace(/(.)\1+/g, '$1');
}
