import { at } from '../../lists.js';
import { ok, type Result, refuse } from '../../result.js';
import type { CartagenaAction, CartagenaEvent } from './actions.js';
import { ACTIONS_PER_TURN, BOAT, SYMBOLS, sortedCards } from './pieces.js';
import { noPirateOn, notInHand } from './refusals.js';
import { landingAhead, landingBehind, piratesOn, winnerOf, withPirateMoved } from './tunnel.js';
import type { CartagenaView } from './view.js';

/** Identical cards, or pirates on the same space, give only one action. */
export function legalActions(view: CartagenaView): CartagenaAction[] {
  const hand = view.hands[view.turn];
  if (view.winner !== null || !hand) return [];
  const spaces = at(view.pirates, view.turn).filter((space, index, crew) => space !== crew[index - 1]);
  const actions: CartagenaAction[] = [];
  for (const card of SYMBOLS) {
    if (!hand.includes(card)) continue;
    for (const from of spaces) if (from !== BOAT) actions.push({ do: 'forward', card, from });
  }
  for (const from of spaces) if (landingBehind(view, from) !== null) actions.push({ do: 'back', from });
  if (view.actionsTaken > 0 || actions.length === 0) actions.push({ do: 'end' });
  return actions;
}

/** Gives the action if it is legal, and otherwise the refusal that the rules would give. */
export function checkAction(view: CartagenaView, action: CartagenaAction): Result<CartagenaAction> {
  if (action.do === 'end')
    return legalActions(view).at(-1)?.do === 'end' ? ok(action) : refuse('cartagena-must-act');
  const { from } = action;
  const crew = at(view.pirates, view.turn);
  if (!crew.includes(from)) return noPirateOn(from, crew);
  if (action.do === 'back')
    return landingBehind(view, from) === null ? refuse('cartagena-nowhere-back', { from }) : ok(action);
  if (from === BOAT) return refuse('cartagena-already-aboard');
  const hand = view.hands[view.turn] ?? [];
  return hand.includes(action.card) ? ok(action) : notInHand(action.card, hand);
}

/** What a legal action will do, as far as the view can tell. Null for ending a turn, which has no event. */
export function outcomeOf(view: CartagenaView, action: CartagenaAction): CartagenaEvent | null {
  const seat = view.turn;
  if (action.do === 'forward') {
    const { card, from } = action;
    return { type: 'forward', seat, card, from, to: landingAhead(view, from, card) };
  }
  if (action.do === 'end') return view.actionsTaken > 0 ? null : { type: 'pass', seat, ...drawOf(view, 1) };
  const to = landingBehind(view, action.from);
  return to === null
    ? null
    : { type: 'back', seat, from: action.from, to, ...drawOf(view, piratesOn(view, to)) };
}

function drawOf(view: CartagenaView, wanted: number) {
  const drew = Math.min(wanted, view.row.length + view.deckSize + view.discards.length);
  return drew > 0 && view.row.length >= drew ? { drew, cards: view.row.slice(0, drew) } : { drew };
}

/** Whether a legal action will reveal a card from the face-down deck. */
export function reveals(view: CartagenaView, action: CartagenaAction): boolean {
  const event = outcomeOf(view, action);
  const emptiesRow = event !== null && event.type !== 'forward' && event.drew >= view.row.length;
  return emptiesRow && view.deckSize + view.discards.length > 0;
}

export interface Foresight {
  /** The turn stays with the mover, and a card that is still hidden counts only in `handSizes`. */
  readonly view: CartagenaView;
  readonly events: readonly CartagenaEvent[];
  readonly endsTurn: boolean;
}

/** The board after some legal actions, worked out from a view, so that a preview cannot show a hidden card. */
export function foresee(start: CartagenaView, actions: readonly CartagenaAction[]): Foresight {
  const events: CartagenaEvent[] = [];
  let view = start;
  for (const action of actions) {
    const event = outcomeOf(view, action);
    if (!event) continue;
    events.push(event);
    view = afterEvent(view, event);
  }
  const ended = actions.at(-1)?.do === 'end';
  return { view, events, endsTurn: ended || view.actionsTaken >= ACTIONS_PER_TURN || view.winner !== null };
}

function afterEvent(view: CartagenaView, event: CartagenaEvent): CartagenaView {
  const { seat } = event;
  const hand = view.hands[seat] ?? [];
  const pirates = event.type === 'pass' ? view.pirates : withPirateMoved(view, seat, event.from, event.to);
  const moved = { ...view, pirates, winner: winnerOf({ pirates }), actionsTaken: view.actionsTaken + 1 };
  if (event.type === 'forward') {
    return {
      ...moved,
      hands: view.hands.with(seat, hand.toSpliced(hand.indexOf(event.card), 1)),
      handSizes: view.handSizes.with(seat, at(view.handSizes, seat) - 1),
      discards: [...view.discards, event.card],
    };
  }
  const seen = view.row.slice(0, event.drew);
  return {
    ...moved,
    hands: view.hands.with(seat, sortedCards([...hand, ...seen])),
    handSizes: view.handSizes.with(seat, at(view.handSizes, seat) + event.drew),
    row: view.row.slice(seen.length),
    deckSize: Math.max(0, view.deckSize - (event.drew - seen.length)),
  };
}
