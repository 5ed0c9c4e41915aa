/** Separates a name from the details in a suggestion. Discord sometimes sends the whole label back. */
export const LABEL_BREAK = ' · ';

export const NOT_LATIN = /(?!\p{Script=Latin})\p{L}/u;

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
