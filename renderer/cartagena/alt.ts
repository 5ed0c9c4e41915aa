import { LIMITS } from '../../src/chat/limits.js';
import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { type Card, countCards, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import { piratesAboard } from '../../src/games/cartagena/tunnel.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { seatsByPlace } from '../../src/games/places.js';
import { at } from '../../src/lists.js';
import { type Translate, translator } from '../../src/text/translate.js';
import { altTextNames } from '../names.js';
import type { Cast, Scene } from '../painter.js';
import { isInTunnel } from './layout.js';

export const cardName = (card: Card, t: Translate) => t(`cartagena-card-${card}`);

export function listCards(cards: readonly Card[], t: Translate): string {
  return countCards(cards)
    .map(({ card, count }) => `${cardName(card, t).toLowerCase()} ${count}`)
    .join(', ');
}

export function listMoves(events: readonly CartagenaEvent[], t: Translate): string {
  const describe = (event: CartagenaEvent) => {
    if (event.type === 'pass') return t('cartagena-alt-pass');
    const { from, to } = event;
    return event.type === 'back'
      ? t('cartagena-alt-back', { from, to, count: event.drew })
      : t('cartagena-alt-forward', { from, to, card: cardName(event.card, t).toLowerCase() });
  };
  return events.map(describe).join('; ');
}

/** Where a seat's pirates are, and how many cards it holds. */
export function describeCrew(view: Cartagena['view'], seat: number, t: Translate): string {
  const crew = at(view.pirates, seat);
  const [waiting, spaces] = [crew.filter((space) => space === ENTRANCE).length, crew.filter(isInTunnel)];
  const facts = [
    waiting > 0 && t('cartagena-alt-cell', { count: waiting }),
    spaces.length > 0 && t('cartagena-alt-spaces', { spaces: spaces.join(', ') }),
    t('cartagena-alt-aboard', { count: piratesAboard(crew) }),
    t('cartagena-picture-cards', { count: at(view.handSizes, seat) }),
  ];
  return facts.filter(Boolean).join('; ');
}

/** Always says where every pirate is. Moves and open cards follow if they fit. */
export function describeBoard(scene: Scene<Cartagena>, cast: Cast, winner: number | null): string {
  const { view, events, places, suggested } = scene;
  const t = translator(cast.language);
  const names = altTextNames(cast);
  const unwon = places ? 'status-finished' : 'cartagena-alt-turn';
  const heading = t(winner === null ? unwon : 'cartagena-alt-winner', {
    mode: t(`cartagena-mode-${view.mode}`),
    name: at(names, winner ?? view.turn),
  });
  const crews = seatsByPlace(view.pirates.length, places).map(
    (seat) => `${places ? `${at(places, seat)}. ` : ''}${at(names, seat)}: ${describeCrew(view, seat, t)}.`,
  );

  const mover = events.at(-1)?.seat;
  const lastTurn = events.slice(events.findLastIndex(({ seat }) => seat !== mover) + 1);
  const row = view.row.map((card) => cardName(card, t).toLowerCase()).join(', ');
  const extras = [
    suggested?.length && t('cartagena-alt-suggested', { moves: listMoves(suggested, t) }),
    mover !== undefined &&
      t('cartagena-alt-moves', { name: at(names, mover), moves: listMoves(lastTurn, t) }),
    row !== '' && t('cartagena-alt-row', { cards: row }),
    ...view.hands.map((_, offset) => {
      const seat = ((view.seat ?? view.turn) + offset) % view.hands.length;
      const cards = listCards(view.hands[seat] ?? [], t);
      return cards !== '' && t('cartagena-alt-holds', { name: at(names, seat), cards });
    }),
  ];
  let text = [heading, ...crews].join(' ');
  for (const extra of extras) if (extra && text.length + extra.length < LIMITS.alt) text += ` ${extra}`;
  return text;
}
