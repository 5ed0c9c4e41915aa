import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { BOAT, type Card, countCards, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at } from '../../src/lists.js';
import { LANGUAGES, type Translate, translator } from '../../src/text/translate.js';
import { pairsOf } from '../../src/text/typed/words.js';
import type { TextContext } from '../any-game/game-module.js';
import { lines, smallPrint, unbroken } from '../shared/words.js';

export const CARD_EMOJI: Readonly<Record<Card, string>> = {
  skull: '💀',
  dagger: '🗡️',
  key: '🗝️',
  bottle: '🍾',
  hat: '🎩',
  pistol: '🔫',
};

export function cardName(card: Card, t: Translate): string {
  return t(`cartagena-card-${card}`);
}

const OTHER_NAMES = pairsOf('cartagena-words-card-names');

/** Every name by which a card may be typed, in lower case. */
export function spellingsOf(card: Card): string[] {
  const names = LANGUAGES.map((language) => cardName(card, translator(language)).toLowerCase());
  return [...names, ...OTHER_NAMES.filter(([, meant]) => meant === card).map(([name]) => name)];
}

export function spaceName(space: number, t: Translate): string {
  if (space === ENTRANCE) return t('cartagena-space-cell');
  return space === BOAT ? t('cartagena-space-boat') : String(space);
}

/** "Skull: 9 → 23", "Back 18 → 17, draw 2". */
export function actionLabel(event: CartagenaEvent, t: Translate): string {
  if (event.type === 'pass') return t('cartagena-label-pass', { drew: event.drew });
  const move = { from: spaceName(event.from, t), to: spaceName(event.to, t) };
  return event.type === 'forward'
    ? t('cartagena-label-forward', { card: cardName(event.card, t), ...move })
    : t('cartagena-label-back', { drew: event.drew, ...move });
}

export const BACK_MARK = '↩️';

/** "💀 9 → 23", short enough for several in a row. */
export function shortLabel(event: CartagenaEvent, t: Translate, backMark = BACK_MARK): string {
  if (event.type === 'pass') return actionLabel(event, t);
  const way = { from: spaceName(event.from, t), to: spaceName(event.to, t) };
  return event.type === 'forward'
    ? `${CARD_EMOJI[event.card]} ${way.from} → ${way.to}`
    : `${backMark} ${t('cartagena-label-short-back', { ...way, drew: event.drew })}`;
}

/** "💀 9→23" or "18→17 +2", so that three fit in a row. The spaces are numbered as in the picture. */
export function briefLabel(event: CartagenaEvent, t: Translate): string {
  if (event.type === 'pass') return actionLabel(event, t);
  const way = `${event.from}→${event.to}`;
  return event.type === 'forward' ? `${CARD_EMOJI[event.card]} ${way}` : `${way} +${event.drew}`;
}

export function narrate(
  events: readonly CartagenaEvent[],
  _options: Cartagena['options'],
  { t }: Pick<TextContext, 't'>,
): string {
  const parts = events.map((event) => {
    if (event.type === 'forward') return unbroken(`${CARD_EMOJI[event.card]} ${actionLabel(event, t)}`);
    const move = event.type === 'back' && { from: spaceName(event.from, t), to: spaceName(event.to, t) };
    const text = t(move ? 'cartagena-narrate-back' : 'cartagena-narrate-pass', { drew: event.drew, ...move });
    // An event names the drawn cards only if its reader may know them.
    const drawn = event.cards?.map((card) => cardName(card, t)).join(', ');
    return drawn ? `${unbroken(text)} (${drawn})` : unbroken(text);
  });
  return parts.join(' · ');
}

export function handText(cards: readonly Card[], t: Translate): string {
  if (cards.length === 0) return t('cartagena-hand-empty');
  const held = countCards(cards).map(
    ({ card, count }) => `${CARD_EMOJI[card]} ${cardName(card, t)} ×${count}`,
  );
  return t('cartagena-hand', { count: cards.length, cards: held.map(unbroken).join(', ') });
}

/** "💀2 🗝️1", for where there is room for only a part of a line. */
export function shortHand(cards: readonly Card[], t: Translate): string {
  const held = countCards(cards).map(({ card, count }) => `${CARD_EMOJI[card]}${count}`);
  return held.join(' ') || t('cartagena-picture-cards', { count: 0 });
}

/** A line for each seat, with its cards if they are open, and otherwise with their number. */
export function boardCaption(view: CartagenaView, { t, names }: TextContext): string {
  const seatLines = view.hands.map((hand, seat) => {
    const cards = hand
      ? shortHand(hand, t)
      : t('cartagena-picture-cards', { count: at(view.handSizes, seat) });
    return smallPrint(`${at(names, seat)} · ${cards}`);
  });
  return lines(...seatLines);
}
