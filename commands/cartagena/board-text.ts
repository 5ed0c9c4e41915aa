import { describeCrew, listCards } from '../../renderer/cartagena/alt.js';
import { ACTIONS_PER_TURN } from '../../src/games/cartagena/pieces.js';
import { piratesOn } from '../../src/games/cartagena/tunnel.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at, chunks } from '../../src/lists.js';
import type { TextContext } from '../any-game/game-module.js';
import { cardName } from './words.js';

const SPACES_PER_LINE = 6;

/** The crews come first, so that a listener can stop before the long list of spaces. */
export function boardText(view: CartagenaView, { t, names }: TextContext): string[] {
  const crews = view.hands.map((hand, seat) => {
    const cards = hand?.length && seat !== view.seat ? ` (${listCards(hand, t)})` : '';
    return `${at(names, seat)}: ${describeCrew(view, seat, t)}${cards}.`;
  });
  const row = view.row.map((card) => cardName(card, t).toLowerCase()).join(', ');
  const spaces = view.tunnel.map((symbol, index) =>
    t('cartagena-text-space', {
      space: index + 1,
      symbol: cardName(symbol, t).toLowerCase(),
      pirates: piratesOn(view, index + 1),
    }),
  );
  const hand = view.seat === null ? null : view.hands[view.seat];
  const left = ACTIONS_PER_TURN - view.actionsTaken;
  return [
    ...(view.winner === null ? [t('cartagena-text-actions', { left })] : []),
    ...(hand
      ? [hand.length > 0 ? t('cartagena-alt-hand', { cards: listCards(hand, t) }) : t('cartagena-hand-empty')]
      : []),
    ...crews,
    ...(row ? [t('cartagena-alt-row', { cards: row })] : []),
    t('cartagena-text-deck', { count: view.deckSize }),
    t('cartagena-text-tunnel'),
    ...chunks(spaces, SPACES_PER_LINE).map((line) => `${line.join('; ')}.`),
  ];
}
