export const SYMBOLS = ['skull', 'dagger', 'key', 'bottle', 'hat', 'pistol'] as const;
/** A symbol. It identifies a card, and also marks a space of the tunnel. */
export type Card = (typeof SYMBOLS)[number];

export const MODES = ['jamaica', 'tortuga'] as const;
export type Mode = (typeof MODES)[number];

export const ENTRANCE = 0;
export const BOAT = 37;
export const TUNNEL_LENGTH = 36;
/** The printed game has a full crew. A short game has fewer pirates. */
export const FULL_CREW = 6;
export const SMALLEST_CREW = 3;
export const SPACE_CAPACITY = 3;
export const CARDS_PER_SYMBOL = 17;
export const FIRST_HAND = 6;
export const ROW_LENGTH = 12;
export const ACTIONS_PER_TURN = 3;

/** Cards in the order of `SYMBOLS`, which hides the order in which they came. */
export function sortedCards(cards: readonly Card[]): Card[] {
  return cards.toSorted((left, right) => SYMBOLS.indexOf(left) - SYMBOLS.indexOf(right));
}

/** How many of each symbol there are, leaving out those with none. */
export function countCards(cards: readonly Card[]): { card: Card; count: number }[] {
  return SYMBOLS.map((card) => ({ card, count: cards.filter((held) => held === card).length })).filter(
    ({ count }) => count > 0,
  );
}
