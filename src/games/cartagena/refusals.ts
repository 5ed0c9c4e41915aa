// The refusals that both the rules and a check of a view give.
import type { Phrase, Refused } from '../../result.js';
import { refuse } from '../../result.js';
import type { Card } from './pieces.js';
import { countCards } from './pieces.js';

export function noPirateOn(from: number, crew: readonly number[]): Refused {
  return refuse('cartagena-no-pirate', { from, spaces: [...new Set(crew)].join(', ') });
}

const nameOf = (card: Card): Phrase => ({ code: `cartagena-card-${card}` });

/** It names the mover's hand, so it is for the mover alone. */
export function notInHand(card: Card, hand: readonly Card[]): Refused {
  if (hand.length === 0) return refuse('cartagena-no-cards', { card: nameOf(card) });
  const held = countCards(hand)
    .map(({ card, count }): Phrase => ({ code: 'cartagena-held', args: { card: nameOf(card), count } }))
    .reduce((first, next) => ({ code: 'cartagena-held-too', args: { first, next } }));
  return refuse('cartagena-no-card', { card: nameOf(card), hand: held });
}
