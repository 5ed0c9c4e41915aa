import { at } from '../../../lists.js';
import type { CartagenaAction } from '../actions.js';
import { foresee, legalActions } from '../moves.js';
import { ACTIONS_PER_TURN, type Card } from '../pieces.js';
import { piratesAshore } from '../tunnel.js';
import { type CartagenaView, unseenCards } from '../view.js';

/** The first action of the shortest way to win this turn whatever is drawn, if there is one. */
export function sureWin(view: CartagenaView): CartagenaAction | undefined {
  for (let actions = 1; view.actionsTaken + actions <= ACTIONS_PER_TURN; actions++) {
    const action = winWithin(view, actions);
    if (action) return action;
  }
  return undefined;
}

function winWithin(view: CartagenaView, actions: number): CartagenaAction | undefined {
  if (piratesAshore(at(view.pirates, view.turn)) > actions) return undefined;
  return legalActions(view).find((action) => {
    if (action.do === 'end') return false;
    const after = foresee(view, [action]).view;
    if (after.winner !== null) return true;
    if (piratesAshore(at(after.pirates, after.turn)) >= actions) return false;
    return withEveryDraw(after, possibleDraws(view)).every((drawn) => winWithin(drawn, actions - 1));
  });
}

/** The cards that the next two hidden draws may come from. */
function possibleDraws(view: CartagenaView): Card[] {
  const fromDeck = view.deckSize > 0 ? unseenCards(view) : [];
  return view.deckSize > 1 ? fromDeck : [...fromDeck, ...view.discards];
}

/** Every view that the mover may have after seeing the cards that `foresee` left face down. */
function withEveryDraw(view: CartagenaView, possible: readonly Card[]): CartagenaView[] {
  const hand = view.hands[view.turn] ?? [];
  if (hand.length === at(view.handSizes, view.turn)) return [view];
  return [...new Set(possible)].flatMap((card) =>
    withEveryDraw(
      { ...view, hands: view.hands.with(view.turn, [...hand, card]) },
      possible.toSpliced(possible.indexOf(card), 1),
    ),
  );
}
