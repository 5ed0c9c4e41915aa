// The evaluator does not count time. If the first to move on would be worse off, all computer players wait, and
// they can wait for ever. So in a game that has run too long, every level plays by the rule in this file.
//
// Why that ends the game: a move back lands only on an occupied space, so a space behind all pirates stays empty.
// It is enough that the rearmost occupied space is always emptied. Whoever has pirates there draws a card for each
// and moves them on. Whoever lands there draws a card with an action to spare, and so leaves in the same turn.
// The deck cannot stay empty, because nobody draws with six cards in hand.
import { at } from '../../../lists.js';
import type { CartagenaAction } from '../actions.js';
import { ACTIONS_PER_TURN } from '../pieces.js';
import { landingAhead, landingBehind } from '../tunnel.js';
import type { CartagenaView } from '../view.js';

/** About twice the length of a long game between the levels above `easy`. */
export const PATIENT_ROUNDS = 30;

/** Moves the crew's rearmost pirates on, after drawing a card for each of them with its foremost pirate. */
export function pressOn(view: CartagenaView): CartagenaAction {
  const crew = at(view.pirates, view.turn);
  const hand = view.hands[view.turn] ?? [];
  const [rear, front] = [Math.min(...crew), Math.max(...crew)];
  const needsCards = hand.length < crew.filter((space) => space === rear).length;
  if (needsCards && landingBehind(view, front) !== null)
    return view.actionsTaken < ACTIONS_PER_TURN - 1 ? { do: 'back', from: front } : { do: 'end' };
  const [card] = hand.toSorted(
    (one, other) => landingAhead(view, rear, other) - landingAhead(view, rear, one),
  );
  return card ? { do: 'forward', card, from: rear } : { do: 'end' };
}
