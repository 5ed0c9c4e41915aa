// What a rival probably holds, judged by what they played and what they passed up.
import { at, range } from '../../../lists.js';
import { type Chance, pick } from '../../chance.js';
import type { Seat } from '../../game.js';
import type { CartagenaAction, CartagenaEvent } from '../actions.js';
import { type Card, SYMBOLS } from '../pieces.js';
import { withPirateMoved } from '../tunnel.js';
import { type CartagenaView, unseenCards } from '../view.js';
import { searchFrom } from './best-line.js';
import { lineOf } from './line.js';
import { HAND_SLOTS } from './search-board.js';
import { QUICK } from './turn-search.js';

/** Older turns say little, because most of their cards have been played since. */
const TURNS_READ = 2;
/** A line that scores this much below the best, in log odds, is e times less likely to be played. */
const TOLERANCE = 0.15;
/** Any line may be played by mistake, so no hand is ruled out. */
const BLUNDER = 0.02;

/** Actions that a rival chose together. They run until a draw or the end of the turn. */
interface Decision {
  readonly events: readonly CartagenaEvent[];
  /** How likely those actions were with a hand, compared with a hand for which they were the best. */
  likelihood(hand: readonly Card[]): number;
}

/** The board before an event, with no hand in view. */
function before(view: CartagenaView, event: CartagenaEvent): CartagenaView {
  const { seat } = event;
  const gained = event.type === 'forward' ? -1 : event.drew;
  return {
    ...view,
    pirates: event.type === 'pass' ? view.pirates : withPirateMoved(view, seat, event.to, event.from),
    handSizes: view.handSizes.with(seat, at(view.handSizes, seat) - gained),
  };
}

function actionOf(event: CartagenaEvent): CartagenaAction {
  if (event.type === 'pass') return { do: 'end' };
  const { from } = event;
  return event.type === 'back' ? { do: 'back', from } : { do: 'forward', card: event.card, from };
}

function decisionOf(view: CartagenaView, events: readonly CartagenaEvent[], isLast: boolean): Decision {
  const search = searchFrom(view);
  const line = lineOf(events.map(actionOf));
  const known = new Map<number, number>();
  const start = view.turn * HAND_SLOTS;
  return {
    events,
    likelihood(hand) {
      const counts = SYMBOLS.map((card) => hand.filter((held) => held === card).length);
      const key = counts.reduce((sum, count) => sum * 32 + count);
      let likelihood = known.get(key);
      if (likelihood === undefined) {
        search.board.hands.set(counts, start);
        const lost = at(search.candidates(1, QUICK), 0).score - search.scoreAfter(line, isLast);
        likelihood = BLUNDER + Math.exp(-Math.max(0, lost) / TOLERANCE);
        known.set(key, likelihood);
      }
      return likelihood;
    },
  };
}

/** The seat's decisions in its latest turns, newest first. */
function decisionsOf(now: CartagenaView, seat: Seat, recent: readonly CartagenaEvent[]): Decision[] {
  const decisions: Decision[] = [];
  let view: CartagenaView = { ...now, hands: now.hands.map(() => null), discards: [], turn: seat };
  let events: CartagenaEvent[] = [];
  for (let index = recent.length - 1, turns = 0, isLast = true; index >= 0 && turns < TURNS_READ; index--) {
    const event = at(recent, index);
    view = before(view, event);
    if (event.seat !== seat) continue;
    events = [event, ...events];
    const actionsTaken =
      index - 1 - recent.findLastIndex((other, place) => place < index && other.seat !== seat);
    if (actionsTaken > 0 && at(recent, index - 1).type === 'forward') continue;
    decisions.push(
      decisionOf({ ...view, actionsTaken }, events, isLast && at(events, events.length - 1).type !== 'back'),
    );
    events = [];
    isLast = actionsTaken === 0;
    if (isLast) turns++;
  }
  return decisions;
}

/** Follows a hand back through the decisions, and gives how well it explains them. */
function weightOf(handNow: readonly Card[], decisions: readonly Decision[], chance: Chance): number {
  const hand = [...handNow];
  let weight = 1;
  for (const decision of decisions) {
    for (const event of decision.events.toReversed()) {
      if (event.type === 'forward') {
        hand.push(event.card);
        // Putting the card back makes doubles more common than they are in a dealt hand.
        weight /= hand.filter((held) => held === event.card).length;
      } else for (let drawn = 0; drawn < event.drew; drawn++) hand.splice(chance.below(hand.length), 1);
    }
    weight *= decision.likelihood(hand);
  }
  return weight;
}

function dealt(cards: readonly Card[], count: number, chance: Chance): Card[] {
  const left = [...cards];
  return range(count).flatMap(() => left.splice(chance.below(left.length), 1));
}

/** Hands that the seat may hold. Each is in the list about as often as it is likely. */
function likelyHands(
  view: CartagenaView,
  seat: Seat,
  recent: readonly CartagenaEvent[],
  count: number,
  chance: Chance,
): Card[][] {
  const decisions = decisionsOf(view, seat, recent);
  const unseen = unseenCards(view);
  const hands = range(count).map(() => dealt(unseen, at(view.handSizes, seat), chance));
  const weights = hands.map((hand) => weightOf(hand, decisions, chance));
  const share = weights.reduce((sum, weight) => sum + weight) / count;
  let total = share / 2;
  return hands.flatMap((hand, index) => {
    const earlier = Math.floor(total / share);
    total += at(weights, index);
    return range(Math.floor(total / share) - earlier).map(() => hand);
  });
}

/** Gives a new guess at every hidden hand each time that it is called. */
export function handGuesser(
  view: CartagenaView,
  recent: readonly CartagenaEvent[],
  count: number,
  chance: Chance,
): () => CartagenaView['hands'] {
  const likely = view.hands.map((hand, seat) =>
    hand ? [hand] : likelyHands(view, seat, recent, count, chance),
  );
  return () => likely.map((hands) => pick(hands, chance));
}
