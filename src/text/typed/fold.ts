// Letters that Unicode normalisation does not simplify, and letters that differ between Ukrainian and
// Russian.
const SAME_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  ı: 'i',
  ґ: 'г',
  є: 'е',
  э: 'е',
  і: 'и',
  ы: 'и',
  ь: '',
  ъ: '',
  ʼ: '',
};

/** Separates a name from the details in a suggestion. Discord sometimes sends the whole label back. */
export const LABEL_BREAK = ' · ';

/** A name without its case, accents, spaces and punctuation. */
export function foldName(name: string): string {
  const letters =
    name
      .normalize('NFKD')
      .toLowerCase()
      .match(/[\p{L}\p{N}]/gu) ?? [];
  return letters.map((letter) => SAME_LETTERS[letter] ?? letter).join('');
}

/** Lower case, with one kind each of space, dash and apostrophe, whichever a phone's keyboard put in. */
export function foldTyping(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‐-―−]/g, '-')
    .replace(/[’ʼ`]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}
