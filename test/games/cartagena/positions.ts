import type { CartagenaAction } from '../../../src/games/cartagena/actions.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { CARDS_PER_SYMBOL, type Card, type Mode, SYMBOLS } from '../../../src/games/cartagena/pieces.js';
import type { CartagenaPosition } from '../../../src/games/cartagena/position.js';
import { type Chance, seededChance, shuffled } from '../../../src/games/chance.js';
import { playGame, type SimulatedLevel, strategyOf } from '../../../src/games/simulate.js';
import { range } from '../../../src/lists.js';
import { unwrap } from '../../../src/result.js';

/** Skulls on 1, 7, 13…, daggers on 2, 8, 14… and so on to pistols on 6, 12… 36. */
const PLAIN_TUNNEL = range(6).flatMap(() => SYMBOLS);

/** A tunnel that shows `card` on these spaces and nowhere else. */
export function tunnelWith(spaces: Partial<Record<Card, number[]>>): Card[] {
  const others = SYMBOLS.filter((card) => !spaces[card]);
  return range(36).map(
    (index) => SYMBOLS.find((card) => spaces[card]?.includes(index + 1)) ?? others[index % others.length],
  );
}

export interface Layout {
  mode?: Mode;
  tunnel?: Card[];
  crew?: number;
  /** Pirates left out are at the entrance. */
  pirates?: number[][];
  hands?: Card[][];
  row?: Card[];
  deck?: Card[];
  discards?: Card[];
  /** Where the cards not listed go: under the deck, to the discards or into the last seat's hand. */
  rest?: 'deck' | 'discards' | 'hand';
  turn?: number;
  actionsTaken?: number;
}

export function written(layout: Layout) {
  const { pirates = [[], []], row = [], deck = [], discards = [], rest = 'deck' } = layout;
  const hands = pirates.map((_, seat) => layout.hands?.[seat] ?? []);
  const listed = [...hands.flat(), ...row, ...deck, ...discards];
  const others = SYMBOLS.flatMap((symbol) =>
    range(CARDS_PER_SYMBOL - listed.filter((card) => card === symbol).length).map(() => symbol),
  );
  return {
    tunnel: layout.tunnel ?? PLAIN_TUNNEL,
    pirates: pirates.map((crew) => [...range((layout.crew ?? 6) - crew.length).map(() => 0), ...crew]),
    hands: rest === 'hand' ? hands.with(-1, [...hands[hands.length - 1], ...others]) : hands,
    row,
    deck: rest === 'deck' ? [...deck, ...others] : deck,
    discards: rest === 'discards' ? [...discards, ...others] : discards,
    turn: layout.turn ?? 0,
    actionsTaken: layout.actionsTaken ?? 0,
  };
}

export function position(layout: Layout): CartagenaPosition {
  const laid = written(layout);
  return unwrap(
    cartagena.readPosition(
      laid,
      { mode: layout.mode ?? 'jamaica', pirates: layout.crew },
      laid.pirates.length,
    ),
  );
}

export const forward = (card: Card, from: number): CartagenaAction => ({ do: 'forward', card, from });
export const back = (from: number): CartagenaAction => ({ do: 'back', from });
export const end: CartagenaAction = { do: 'end' };

/** Plays the actions, and returns the last step with the events of all of them. */
export function play(start: CartagenaPosition, first: CartagenaAction, ...others: CartagenaAction[]) {
  const chance = seededChance(1);
  return others.reduce(
    (before, action) => {
      const step = unwrap(cartagena.apply(before.position, action, chance));
      return { ...step, events: [...before.events, ...step.events] };
    },
    unwrap(cartagena.apply(start, first, chance)),
  );
}

export function moverView(start: CartagenaPosition) {
  return cartagena.view(start, start.turn);
}

/** A whole game, with the position before each of its steps. */
export function gameOf(mode: Mode, levels: readonly SimulatedLevel[], seed: number, pirates?: number) {
  const strategies = levels.map((level) => strategyOf(cartagena, level));
  const game = playGame(cartagena, { mode, pirates }, strategies, seed);
  return { ...game, before: [game.start, ...game.steps.slice(0, -1).map((step) => step.position)] };
}

/** A position that looks the same to `seat`, with every card that it cannot see dealt again. */
export function withHiddenShuffled(start: CartagenaPosition, seat: number | null, chance: Chance) {
  const isHidden = (owner: number) => start.mode === 'jamaica' && owner !== seat;
  const deck = shuffled([...start.deck, ...start.hands.filter((_, owner) => isHidden(owner)).flat()], chance);
  const hands = start.hands.map((hand, owner) => (isHidden(owner) ? deck.splice(0, hand.length) : hand));
  return { ...start, hands, deck };
}
