import { BUDGETS } from '../../src/chat/limits.js';
import { mention } from '../../src/chat/markup.js';
import { type Button, button, type Message, message } from '../../src/chat/message.js';
import { durationPhrase } from '../../src/clocks/duration.js';
import { at } from '../../src/lists.js';
import { choiceOpen, choicesDueAt } from '../../src/tables/choices.js';
import { naming } from '../../src/tables/names.js';
import {
  awaitedGuests,
  hasEnoughPlayers,
  isFull,
  type Player,
  peopleAt,
  type Table,
} from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { escapeMarkdown } from '../../src/text/user-text.js';
import type { GameModule } from '../any-game/game-module.js';
import { chooseControl } from '../any-game/lobby/choose.js';
import { computerButtons } from '../game/lobby/add-bot.js';
import { declineControl } from '../game/lobby/decline.js';
import { join } from '../game/lobby/join.js';
import { lobbySettingsButton } from '../game/lobby/settings.js';
import { start } from '../game/lobby/start.js';
import { leave } from '../game/managing/leave.js';
import { rulesButton } from '../game/playing/rules.js';
import { smallPrint, timeArgs } from '../shared/words.js';
import { firstNamesOf, namesOf, seatEmoji } from '../table/player-names.js';
import { tableTitle } from '../table/table-names.js';

function clockWords({ turnTime }: Table, t: Translate): string {
  return turnTime === null ? t('lobby-no-clock') : t('lobby-clock', { length: durationPhrase(turnTime) });
}

/** A lobby in one line, for a list of tables. */
export function seatsLine(table: Table, t: Translate): string {
  const parts = [
    t('lobby-seats-short', { taken: table.players.length, max: table.game.seats(table.options).max }),
    namesOf(table, t)
      .map((name) => escapeMarkdown(name, BUDGETS.nameInList))
      .join(', '),
    clockWords(table, t),
    table.hints === true && t('lobby-hints'),
    table.inviteOnly && !table.match && t('lobby-invite-only'),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function settingsLine(gameModule: GameModule, table: Table, t: Translate): string | null {
  const { hints, inviteOnly } = table;
  const count = gameModule.usualLength?.(table.options);
  const parts = [
    count !== undefined && t('lobby-length', { count }),
    clockWords(table, t),
    hints === true && t('lobby-hints'),
    inviteOnly && !table.match && t('lobby-invite-only'),
  ];
  return smallPrint(parts.filter(Boolean).join(' · '));
}

const isInviting = (table: Table) =>
  table.status === 'lobby' && table.isInvitation && awaitedGuests(table).length > 0;

function buttonRows(table: Table, t: Translate, offersJoin: boolean): Button[][] {
  const rules = rulesButton(table, t);
  const choose = button(t('button-choose'), chooseControl.id(table), table.match ? 'primary' : undefined);
  if (table.status !== 'lobby') return table.play ? [[rules]] : [];
  if (table.match) return [[choose, rules]];
  if (isInviting(table)) {
    const answers = [
      ...(offersJoin ? [button(t('button-accept'), join.id(table), 'success')] : []),
      button(t('button-decline'), declineControl.id(table)),
    ];
    return [[...answers, rules]];
  }
  return [
    [
      ...(offersJoin
        ? [button(t('button-join'), join.id(table), isFull(table) ? undefined : 'primary')]
        : []),
      button(t('button-leave'), leave.id(table)),
      button(t('button-start'), start.id(table), hasEnoughPlayers(table) ? 'success' : undefined),
    ],
    [
      ...(choiceOpen(table, 0) ? [choose] : []),
      ...computerButtons(table, t),
      lobbySettingsButton(table, t),
      rules,
    ],
  ];
}

function stateLine({ status, play, match, turnOrder, game, options, players }: Table, t: Translate): string {
  if (play) return t(match || turnOrder ? 'lobby-match-under-way' : 'lobby-under-way');
  if (status !== 'lobby') return t('lobby-closed');
  return match
    ? t('lobby-match-choosing', timeArgs(choicesDueAt(match)))
    : t('lobby-seats', { taken: players.length, ...game.seats(options) });
}

/** A lobby has one message. It is edited as people come and go, and for the last time when play begins. */
export function lobbyMessage(gameModule: GameModule, table: Table, t: Translate, offersJoin = true): Message {
  const { players, options } = table;
  const isOpen = table.status === 'lobby';
  const names = table.play ? firstNamesOf(table, t) : namesOf(table, t);
  const seatLine = (player: Player, seat: number) => {
    const picks = player.picks.length > 0 && gameModule.lobby?.describe(options, player.picks, t);
    return `${table.play ? seatEmoji(seat) : '-'} ${escapeMarkdown(at(names, seat))}${picks ? ` · ${picks}` : ''}`;
  };
  const guests = awaitedGuests(table).map(mention).join(', ');
  const title = tableTitle(gameModule, table, t);
  const maker = peopleAt(table).find(({ id }) => id === table.makerId);
  // A lock screen shows only the start, so an invitation begins with who calls whom.
  const top =
    maker && isInviting(table)
      ? [
          t(table.rematchOf ? 'lobby-rematch' : 'lobby-challenge', {
            guests,
            title,
            ...naming(table, maker),
          }),
          ...(players.length > 1 || at(players, 0).picks.length > 0 ? players.map(seatLine) : []),
        ]
      : [
          `### ${title}`,
          stateLine(table, t),
          ...players.map(seatLine),
          isOpen && guests && t('lobby-awaited', { guests }),
        ];
  return message(...top, settingsLine(gameModule, table, t), ...buttonRows(table, t, offersJoin));
}
