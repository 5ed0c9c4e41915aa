import { CARD_EMOJI } from '../../renderer/cartagena/emoji.js';
import { BOAT, type Card, ENTRANCE, SYMBOLS } from '../../src/games/cartagena/pieces.js';
import { ok, type Result, refuse } from '../../src/result.js';
import { foldTyping } from '../../src/text/typed/fold.js';
import { everywhere, oneWord, pattern } from '../../src/text/typed/words.js';
import { escapeMarkdown } from '../../src/text/user-text.js';
import { parseSpace } from './typed-space.js';
import { spellingsOf } from './words.js';

type Verb = Card | 'back' | 'end';

/** One action as it was typed. Either space may be left out. */
export interface TypedMove {
  verb: Verb;
  from?: number;
  to?: number;
}

const LONGEST_TEXT = 300;
const SHORTEST_ABBREVIATION = 3;
const TOKEN = /\d+|\p{L}+|->|[^\s\p{M}:"«»“”*]/gu;
/** The end of a pasted label, as in "18→17 +2 (Key, Hat)" or "Back 18 → 17, draw 2". */
const DRAW = everywhere(
  pattern`,? ?(?:${'cartagena-words-draw'}|(?<=, |→\d+ )\+(?=\d\b)) ?\d(?: ${'cartagena-words-cards'})?(?: \([^)]*\))?`,
);
const BREAK = pattern`^(?:[,;·.+/|]|${'words-then'}|${'words-and'})$`;
const ARROW = pattern`^(?:→|->|>|${'cartagena-words-to'})$`;
const FILLER = oneWord('cartagena-words-ignored');
const OTHER_VERBS: readonly (readonly [Verb, RegExp])[] = [
  ['back', pattern`^(?:↩|${'cartagena-words-back'})$`],
  ['end', oneWord('cartagena-words-end')],
];
const NAME_ENDING = pattern`${'cartagena-words-name-endings'}$`;
const CASE_ENDING = pattern`^${'cartagena-words-case-endings'}?$`;

/** A card's name in any language and case, the start of that name, or its emoji. */
function verbOf(token: string): Verb | undefined {
  const other = OTHER_VERBS.find(([, words]) => words.test(token));
  if (other) return other[0];
  return SYMBOLS.find((card) => {
    if (CARD_EMOJI[card].replace('\ufe0f', '') === token) return true;
    return spellingsOf(card).some((name) => {
      const stem = name.replace(NAME_ENDING, '');
      const isInflected = token.startsWith(stem) && CASE_ENDING.test(token.slice(stem.length));
      return isInflected || (token.length >= SHORTEST_ABBREVIATION && name.startsWith(token));
    });
  });
}

/** Reads `skull 9, back 18, key cell` in any of the languages. It knows nothing of the position. */
export function parseMoves(text: string): Result<TypedMove[]> {
  if (text.length > LONGEST_TEXT) return refuse('cartagena-play-unreadable');
  const moves: Partial<TypedMove>[] = [];
  let move: Partial<TypedMove> = {};
  const begin = (next: Partial<TypedMove>) => {
    if (Object.keys(move).length > 0) moves.push(move);
    move = next;
  };
  let previous = '';
  for (const [token] of foldTyping(text).replace(DRAW, '').matchAll(TOKEN)) {
    if (FILLER.test(token)) continue;
    const space = parseSpace(token);
    const verb = space === undefined ? verbOf(token) : undefined;
    if (space !== undefined) {
      const isLanding = ARROW.test(previous) || (previous === '-' && move.from !== undefined);
      if (isLanding && move.to === undefined) move.to = space;
      else if (move.from === undefined) move.from = space;
      else begin({ from: space });
    } else if (verb) {
      // A label has both the card's emoji and its name.
      const isRepeat = verb === verbOf(previous) && !/\p{L}/u.test(previous) && /\p{L}/u.test(token);
      if (move.verb === undefined || isRepeat) move.verb = verb;
      else begin({ verb });
    } else if (BREAK.test(token)) begin({});
    else if (!ARROW.test(token) && token !== '-')
      return refuse('cartagena-play-unknown-word', { word: escapeMarkdown(token) });
    previous = token;
  }
  begin({});
  // The button of a move back has only its two spaces.
  for (const each of moves) if ((each.to ?? BOAT) < (each.from ?? ENTRANCE)) each.verb ??= 'back';
  const whole = moves.filter(
    (each): each is TypedMove =>
      each.verb !== undefined && (each.verb !== 'end' || (each.from ?? each.to) === undefined),
  );
  return whole.length > 0 && whole.length === moves.length ? ok(whole) : refuse('cartagena-play-unreadable');
}
