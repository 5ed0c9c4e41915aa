import { mention } from '../../src/chat/markup.js';
import type { Message } from '../../src/chat/message.js';
import { button } from '../../src/chat/message.js';
import { durationPhrase } from '../../src/tables/clocks/duration.js';
import { choiceOpen, isFull } from '../../src/tables/lobby.js';
import { type Player, seatOf, type Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { escapeMarkdown } from '../../src/text/user-text.js';
import { controlId } from '../shared/controls.js';
import type { GameModule } from '../shared/game-module.js';
import { lines, nameOf, seatEmoji, smallPrint } from '../shared/words.js';

/** The one message that a lobby has; it is edited as people come and go, and last when play begins. */
export function lobbyMessage(gameModule: GameModule, table: Table, t: Translate): Message {
  const { id, players, turnTime } = table;
  const { min, max } = table.game.seats(table.options);
  const isOpen = table.status === 'lobby';
  const seatLine = (player: Player, seat: number) => {
    const picks = player.picks.length > 0 && gameModule.lobby?.describe(table.options, player.picks, t);
    return `${table.play ? seatEmoji(seat) : '-'} ${escapeMarkdown(nameOf(player, t))}${picks ? ` · ${picks}` : ''}`;
  };
  const terms = [
    turnTime === null ? t('lobby-no-clock') : t('lobby-clock', { length: durationPhrase(turnTime) }),
    table.hints === true && t('lobby-hints'),
    table.invited && t('lobby-invite-only'),
  ];
  const awaited = table.invited?.filter((guest) => seatOf(table, guest) === null) ?? [];
  const closing = table.play ? 'lobby-under-way' : 'lobby-closed';
  const text = lines(
    `### ${gameModule.title(table.options, t)}`,
    isOpen ? t('lobby-seats', { taken: players.length, min, max }) : t(closing),
    ...players.map(seatLine),
    isOpen && awaited.length > 0 && t('lobby-awaited', { guests: awaited.map(mention).join(', ') }),
    smallPrint(terms.filter(Boolean).join(' · ')),
  );
  const rules = button(t('button-rules'), controlId('rules', id));
  if (!isOpen) return { text, rows: table.play ? [[rules]] : [] };
  const seating = [
    button(t('button-join'), controlId('join', id), isFull(table) ? undefined : 'primary'),
    button(t('button-leave'), controlId('leave', id)),
    button(t('button-start'), controlId('start', id), players.length >= min ? 'success' : undefined),
  ];
  const choose = choiceOpen(table, 0) ? [button(t('button-choose'), controlId('choose', id))] : [];
  return { text, rows: [seating, [...choose, button(t('button-add-bot'), controlId('add-bot', id)), rules]] };
}
