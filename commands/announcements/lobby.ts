import { mention } from '../../src/chat/markup.js';
import { type Button, type Message, message } from '../../src/chat/message.js';
import { at } from '../../src/lists.js';
import { choiceOpen } from '../../src/tables/choices.js';
import { durationPhrase } from '../../src/tables/clocks/duration.js';
import { isFull, type Player, seatOf, type Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { escapeMarkdown } from '../../src/text/user-text.js';
import { controlButton } from '../shared/controls.js';
import type { GameModule } from '../shared/game-module.js';
import { namesOf, seatEmoji, smallPrint } from '../shared/words.js';

function settingsLine(gameModule: GameModule, table: Table, t: Translate): string | null {
  const { turnTime, hints, invited } = table;
  const count = gameModule.usualLength?.(table.options);
  const parts = [
    count !== undefined && t('lobby-length', { count }),
    turnTime === null ? t('lobby-no-clock') : t('lobby-clock', { length: durationPhrase(turnTime) }),
    hints === true && t('lobby-hints'),
    invited && t('lobby-invite-only'),
  ];
  return smallPrint(parts.filter(Boolean).join(' · '));
}

function buttonRows(table: Table, t: Translate): Button[][] {
  const buttonFor = (
    verb: 'join' | 'leave' | 'start' | 'choose' | 'add-bot' | 'rules',
    style?: Button['style'],
  ) => controlButton(t(`button-${verb}`), { verb, tableId: table.id }, style);
  if (table.status !== 'lobby') return table.play ? [[buttonFor('rules')]] : [];
  const canStart = table.players.length >= table.game.seats(table.options).min;
  return [
    [
      buttonFor('join', isFull(table) ? undefined : 'primary'),
      buttonFor('leave'),
      buttonFor('start', canStart ? 'success' : undefined),
    ],
    [...(choiceOpen(table, 0) ? [buttonFor('choose')] : []), buttonFor('add-bot'), buttonFor('rules')],
  ];
}

/** A lobby has one message. It is edited as people come and go, and for the last time when play begins. */
export function lobbyMessage(gameModule: GameModule, table: Table, t: Translate): Message {
  const { players, options } = table;
  const isOpen = table.status === 'lobby';
  const names = namesOf(table, t);
  const seatLine = (player: Player, seat: number) => {
    const picks = player.picks.length > 0 && gameModule.lobby?.describe(options, player.picks, t);
    return `${table.play ? seatEmoji(seat) : '-'} ${escapeMarkdown(at(names, seat))}${picks ? ` · ${picks}` : ''}`;
  };
  const awaited = table.invited?.filter((guest) => seatOf(table, guest) === null) ?? [];
  return message(
    `### ${gameModule.title(options, t)}`,
    isOpen
      ? t('lobby-seats', { taken: players.length, ...table.game.seats(options) })
      : t(table.play ? 'lobby-under-way' : 'lobby-closed'),
    ...players.map(seatLine),
    isOpen && awaited.length > 0 && t('lobby-awaited', { guests: awaited.map(mention).join(', ') }),
    settingsLine(gameModule, table, t),
    ...buttonRows(table, t),
  );
}
