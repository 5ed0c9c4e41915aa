// The lines of a server's notice board.

import { channelMention } from '../../src/chat/markup.js';
import { button, type Message, message } from '../../src/chat/message.js';
import { isFull, type StartedTable, type Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import type { GameModule } from '../any-game/game-module.js';
import { join } from '../game/lobby/join.js';
import { smallPrint } from '../shared/words.js';
import { tableTitle } from '../table/table-names.js';
import { seatsLine } from './lobby.js';
import { type RatingChanges, standings, winnerLine } from './standings.js';

function heading(gameModule: GameModule, table: Table, t: Translate): string {
  return `**${tableTitle(gameModule, table, t)}** · ${channelMention(table.place.channelId)}`;
}

export function lobbyNotice(
  gameModule: GameModule,
  table: Table,
  keptCurrent: boolean,
  t: Translate,
): Message {
  const title = heading(gameModule, table, t);
  if (!keptCurrent) return message(smallPrint(title));
  if (table.status !== 'lobby')
    return message(smallPrint(`${title} · ${t(table.play ? 'notice-started' : 'notice-closed')}`));
  const joinButton = button(t('button-join'), join.id(table), 'primary');
  return message(`🎲 ${title}`, smallPrint(seatsLine(table, t)), !isFull(table) && [joinButton]);
}

export function resultNotice(
  gameModule: GameModule,
  table: StartedTable,
  changes: RatingChanges,
  t: Translate,
): Message {
  return message(
    `${winnerLine(table, t)} ${heading(gameModule, table, t)}`,
    smallPrint(standings(gameModule, table, changes, t)),
  );
}
