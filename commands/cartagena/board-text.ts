import { describeCrew, listCards } from '../../renderer/cartagena/alt.js';
import { piratesOn } from '../../src/games/cartagena/tunnel.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at, chunks } from '../../src/lists.js';
import type { TextContext } from '../any-game/game-module.js';
import { cardName } from './words.js';

const SPACES_PER_LINE = 6;

/** The crews come first, so that a listener can stop before the long list of spaces. */
export function boardText(view: CartagenaView, { t, names }: TextContext): string[] {
  const crews = view.hands.map((hand, seat) => {
    const cards = hand?.length ? ` (${listCards(hand, t)})` : '';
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
  return [
    ...crews,
    ...(row ? [t('cartagena-alt-row', { cards: row })] : []),
    t('cartagena-text-deck', { count: view.deckSize }),
    t('cartagena-text-tunnel'),
    ...chunks(spaces, SPACES_PER_LINE).map((line) => `${line.join('; ')}.`),
  ];
}
