import { at } from '../../../lists.js';
import type { Chance } from '../../chance.js';
import type { CartagenaAction } from '../actions.js';
import { legalActions, outcomeOf } from '../moves.js';
import type { CartagenaView } from '../view.js';

/** How many spaces a beginner may misjudge an action by. */
const WHIM = 5;

/** A beginner's choice: the action that looks best by itself, with no thought for the next. */
export function easyAction(view: CartagenaView, chance: Chance): CartagenaAction {
  // A card is worth less in a full hand, so a hoard is always spent and the game moves on.
  const cardWorth = Math.max(0, 7 - at(view.handSizes, view.turn) * 0.75);
  const rated = legalActions(view).map((action) => {
    const event = outcomeOf(view, action);
    const spaces = event && event.type !== 'pass' ? event.to - event.from : 0;
    const cards = event?.type === 'forward' ? -1 : (event?.drew ?? 0);
    return { action, worth: spaces + cards * cardWorth + (chance.below(100) / 100) * WHIM };
  });
  return rated.reduce((best, next) => (next.worth > best.worth ? next : best)).action;
}
