import { at } from '../../lists.js';
import type { Phrase } from '../../result.js';

/** "A, B or C", for a refusal that names the readings of an ambiguous text. */
export function eitherOf(choices: readonly (string | Phrase)[]): string | Phrase {
  const first = at(choices, 0);
  if (choices.length === 1) return first;
  const rest = eitherOf(choices.slice(1));
  return { code: choices.length === 2 ? 'typed-or' : 'typed-comma', args: { first, rest } };
}
