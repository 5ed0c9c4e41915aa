import { at } from '../../lists.js';
import { ok, type Result, refuse } from '../../result.js';
import type { Chance } from '../chance.js';
import type { Step } from '../game.js';
import type { CartagenaAction } from './actions.js';
import { type Drawn, draw } from './draw.js';
import { ACTIONS_PER_TURN, BOAT, type Card } from './pieces.js';
import type { CartagenaPosition } from './position.js';
import { noPirateOn, notInHand } from './refusals.js';
import { landingAhead, landingBehind, piratesOn, winnerOf, withPirateMoved } from './tunnel.js';
import type { Cartagena } from './types.js';

type Applied = Result<Step<Cartagena>>;
type Changes = Pick<CartagenaPosition, 'pirates' | 'hands' | 'row' | 'deck' | 'discards'>;

export function apply(position: CartagenaPosition, action: CartagenaAction, chance: Chance): Applied {
  if (winnerOf(position) !== null) return refuse('game-already-won');
  if (action.do === 'end') return end(position, action.shuffle, chance);
  const crew = at(position.pirates, position.turn);
  if (!crew.includes(action.from)) return noPirateOn(action.from, crew);
  return action.do === 'forward'
    ? forward(position, action.card, action.from)
    : back(position, action.from, action.shuffle, chance);
}

function forward(position: CartagenaPosition, card: Card, from: number): Applied {
  const seat = position.turn;
  const hand = at(position.hands, seat);
  if (from === BOAT) return refuse('cartagena-already-aboard');
  if (!hand.includes(card)) return notInHand(card, hand);
  const to = landingAhead(position, from, card);
  const next = advance(position, false, {
    pirates: withPirateMoved(position, seat, from, to),
    hands: position.hands.with(seat, hand.toSpliced(hand.indexOf(card), 1)),
    row: position.row,
    deck: position.deck,
    discards: [...position.discards, card],
  });
  return ok({
    position: next,
    action: { do: 'forward', card, from },
    events: [{ type: 'forward', seat, card, from, to }],
    endsTurn: next.actionsTaken === 0,
    reveals: false,
  });
}

function back(
  position: CartagenaPosition,
  from: number,
  shuffle: Card[] | undefined,
  chance: Chance,
): Applied {
  const seat = position.turn;
  const to = landingBehind(position, from);
  if (to === null) return refuse('cartagena-nowhere-back', { from });
  const drawn = draw(position, piratesOn(position, to), shuffle, chance);
  if (!drawn.ok) return drawn;
  const pirates = withPirateMoved(position, seat, from, to);
  return drawingStep(position, pirates, drawn.value, { do: 'back', from }, { type: 'back', seat, from, to });
}

function end(position: CartagenaPosition, shuffle: Card[] | undefined, chance: Chance): Applied {
  const seat = position.turn;
  const passes = position.actionsTaken === 0;
  if (passes && canAct(position)) return refuse('cartagena-must-act');
  const drawn = draw(position, passes ? 1 : 0, shuffle, chance);
  if (!drawn.ok) return drawn;
  if (passes)
    return drawingStep(position, position.pirates, drawn.value, { do: 'end' }, { type: 'pass', seat });
  const next = advance(position, true, position);
  return ok({ position: next, action: { do: 'end' }, events: [], endsTurn: true, reveals: false });
}

function canAct(position: CartagenaPosition): boolean {
  const { hands, pirates, turn } = position;
  return (
    at(hands, turn).length > 0 || at(pirates, turn).some((from) => landingBehind(position, from) !== null)
  );
}

function drawingStep(
  position: CartagenaPosition,
  pirates: CartagenaPosition['pirates'],
  { cards, row, deck, discards, shuffle, reveals }: Drawn,
  action: Extract<CartagenaAction, { do: 'back' | 'end' }>,
  cause: { type: 'back'; seat: number; from: number; to: number } | { type: 'pass'; seat: number },
): Applied {
  const hands = position.hands.with(cause.seat, [...at(position.hands, cause.seat), ...cards]);
  const next = advance(position, action.do === 'end', { pirates, hands, row, deck, discards });
  const withCards = { drew: cards.length, cards, ...cause };
  return ok({
    position: next,
    action: shuffle ? { ...action, shuffle } : action,
    events: [position.mode === 'tortuga' ? withCards : { drew: cards.length, ...cause }],
    privateEvents: [withCards],
    endsTurn: next.actionsTaken === 0,
    reveals,
  });
}

/** Counts an action, and passes the turn on if it was the last. A winner keeps the turn. */
function advance(position: CartagenaPosition, ends: boolean, changes: Changes): CartagenaPosition {
  const won = winnerOf(changes) !== null;
  const over = ends || won || position.actionsTaken + 1 === ACTIONS_PER_TURN;
  return {
    is: 'position',
    mode: position.mode,
    tunnel: position.tunnel,
    pirates: changes.pirates,
    hands: changes.hands,
    row: changes.row,
    deck: changes.deck,
    discards: changes.discards,
    turn: over && !won ? (position.turn + 1) % position.hands.length : position.turn,
    actionsTaken: over ? 0 : position.actionsTaken + 1,
  };
}
