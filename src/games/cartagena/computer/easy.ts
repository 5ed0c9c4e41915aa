import { at } from '../../../lists.js';
import type { Chance } from '../../chance.js';
import type { CartagenaAction } from '../actions.js';
import { legalActions, outcomeOf } from '../moves.js';
import { BOAT } from '../pieces.js';
import { piratesAshore } from '../tunnel.js';
import type { CartagenaView } from '../view.js';
import { misjudged } from './errors.js';

/** What a card is worth to an empty hand, in spaces. */
const FIRST_CARD_WORTH = 7;
/** A card is worth this much less once the hand has one for each pirate that is not yet aboard. */
const CARD_WORTH_DROP = 4.5;

/** A beginner's choice: the action that looks best by itself, with no thought for the next. */
export function easyAction(view: CartagenaView, error: number, chance: Chance): CartagenaAction {
  const ashore = piratesAshore(at(view.pirates, view.turn));
  const handSize = at(view.handSizes, view.turn);
  // Cards lose value as the hand grows, so the player always spends them and the game ends.
  const cardWorth = Math.max(0, FIRST_CARD_WORTH - (CARD_WORTH_DROP * handSize) / ashore);
  const rated = legalActions(view).map((action) => {
    const event = outcomeOf(view, action);
    if (ashore === 1 && event?.type === 'forward' && event.to === BOAT) return { action, worth: Infinity };
    const spaces = event && event.type !== 'pass' ? event.to - event.from : 0;
    const cards = event?.type === 'forward' ? -1 : (event?.drew ?? 0);
    return { action, worth: misjudged(spaces + cards * cardWorth, error, chance) };
  });
  return rated.reduce((best, next) => (next.worth > best.worth ? next : best)).action;
}
