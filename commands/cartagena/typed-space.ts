import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import { wordsOf } from '../../src/text/typed/words.js';

const LONGEST_TEXT = 100;

/** The names that may be typed for a space, with the forms that follow "from" and "to". */
const NAMES = new Map([
  [ENTRANCE, [...wordsOf('cartagena-space-cell'), ...wordsOf('cartagena-words-cell')]],
  [BOAT, [...wordsOf('cartagena-space-boat'), ...wordsOf('cartagena-words-boat')]],
]);

function namesOf(space: number): string[] {
  return [String(space), ...(NAMES.get(space) ?? [])];
}

/** A space's number or name in lower case, or a suggestion's whole label such as "back 18→17 +2". */
export function parseSpace(typed: string): number | undefined {
  if (typed.length > LONGEST_TEXT) return undefined;
  const word = /([^\s→]+)\s?→/.exec(typed)?.[1] ?? typed;
  return /^\d{1,2}$/.test(word)
    ? Number(word)
    : [ENTRANCE, BOAT].find((space) => namesOf(space).includes(word));
}

/** Whether the text typed so far may become this space. */
export function spaceFits(space: number, typed: string): boolean {
  return parseSpace(typed) === space || namesOf(space).some((name) => name.startsWith(typed));
}
