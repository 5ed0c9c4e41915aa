import { CARD_EMOJI } from '../../renderer/cartagena/emoji.js';
import { linesOnPhone } from '../../src/chat/phone.js';
import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { ACTIONS_PER_TURN, type Card, countCards } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import type { Seat } from '../../src/games/game.js';
import { at, range } from '../../src/lists.js';
import { LANGUAGES, type Translate, translator } from '../../src/text/translate.js';
import { pairsOf } from '../../src/text/typed/words.js';
import type { TextContext } from '../any-game/game-module.js';
import { lines, unbroken } from '../shared/words.js';

export function cardName(card: Card, t: Translate): string {
  return t(`cartagena-card-${card}`);
}

const OTHER_NAMES = pairsOf('cartagena-words-card-names');

/** Every name by which a card may be typed, in lower case. */
export function spellingsOf(card: Card): string[] {
  const names = LANGUAGES.map((language) => cardName(card, translator(language)).toLowerCase());
  return [...names, ...OTHER_NAMES.filter(([, meant]) => meant === card).map(([name]) => name)];
}

export type MoveEvent = Exclude<CartagenaEvent, { type: 'pass' }>;

export const BACK_MARK = '↩️';

/** "9→23", or "18→17 +2" for a move back that draws two. A space goes by its number, as in the picture. */
export function wayOf(move: MoveEvent): string {
  return move.type === 'back' ? `${move.from}→${move.to} +${move.drew}` : `${move.from}→${move.to}`;
}

/** "💀 9→23", "↩️ 18→17 +2". */
export function markedLabel(event: CartagenaEvent, t: Translate): string {
  if (event.type === 'pass') return t('cartagena-label-pass', { drew: event.drew });
  return `${event.type === 'back' ? BACK_MARK : CARD_EMOJI[event.card]} ${wayOf(event)}`;
}

/** "Skull: 9→23", "Back 18→17 +2", for lists that are searched or typed from. */
export function actionLabel(event: CartagenaEvent, t: Translate): string {
  if (event.type === 'pass') return markedLabel(event, t);
  return event.type === 'forward'
    ? t('cartagena-label-forward', { card: cardName(event.card, t), way: wayOf(event) })
    : t('cartagena-label-back', { way: wayOf(event) });
}

export function narrateBriefly(events: readonly CartagenaEvent[], t: Translate): string {
  return events.map((event) => unbroken(markedLabel(event, t))).join(' · ');
}

export function narrate(
  events: readonly CartagenaEvent[],
  _options: Cartagena['options'],
  { t }: Pick<TextContext, 't'>,
): string {
  const parts = events.map((event) => {
    const label = unbroken(markedLabel(event, t));
    // An event names the drawn cards only if its reader may know them.
    const drawn = event.type !== 'forward' && event.cards?.map((card) => cardName(card, t)).join(', ');
    return drawn ? `${label} (${drawn})` : label;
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
function shortHand(cards: readonly Card[], t: Translate): string {
  const held = countCards(cards).map(({ card, count }) => `${CARD_EMOJI[card]}${count}`);
  return held.join(' ') || t('cartagena-picture-cards', { count: 0 });
}

/** "Action 2 of 3", with the mover's hand. */
export function promptOf(view: CartagenaView, t: Translate): string {
  const action = t('cartagena-prompt', { action: view.actionsTaken + 1, actions: ACTIONS_PER_TURN });
  return `${action} · ${shortHand(view.hands[view.turn] ?? [], t)}`;
}

function seatLine(view: CartagenaView, seat: Seat, { t, names }: TextContext): string {
  const hand = view.hands[seat];
  const cards = hand ? shortHand(hand, t) : t('cartagena-picture-cards', { count: at(view.handSizes, seat) });
  const line = `-# ${at(names, seat)} · ${cards}`;
  // A phone would break a longer line anywhere, even between a symbol and its count.
  return linesOnPhone(line) === 1 ? line : `-# ${at(names, seat)}\n-# ${cards}`;
}

/** A line for each seat, with its cards if they are open, and otherwise with their number. */
export function boardCaption(view: CartagenaView, textContext: TextContext): string {
  return lines(...view.hands.map((_, seat) => seatLine(view, seat, textContext)));
}

/** A line for each rival whose cards are open, starting with the one who plays after the view's seat. */
export function openHands(view: CartagenaView, textContext: TextContext): string {
  const seats = view.hands.length;
  const rivals = range(seats - 1).map((later) => ((view.seat ?? view.turn) + 1 + later) % seats);
  return lines(...rivals.map((seat) => view.hands[seat] && seatLine(view, seat, textContext)));
}
