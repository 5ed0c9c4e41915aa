import { z } from 'zod';
import type { Message } from '../../../src/chat/message.js';
import { LEVELS, type Level } from '../../../src/games/game.js';
import { rematchOf } from '../../../src/tables/rules/new-tables.js';
import { isClosed, seatOf, type Table } from '../../../src/tables/table.js';
import { lobbyChangeReply, lobbyReply } from '../../any-game/lobby/reply.js';
import { isOutsidePrivateThread, textReply } from '../../shared/command.js';
import { type Context, isElsewhere, openTable } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { lines } from '../../shared/words.js';
import { joinTable } from '../lobby/join.js';
import { tableSubcommand } from '../table-subcommand.js';

const isOpenRematch = (table: Table) => table.rematchOf !== null && !table.play && !isClosed(table);

/**
 * Invites the players of a closed table to a new one, with the computer players at `level` if that is given. If a
 * rematch is open already, accepts the invitation.
 */
async function openRematch(context: Context, table: Table, level?: Level): Promise<Message> {
  const { t, request } = context;
  const accept = (lobby: Table) => {
    if (level && lobby.players.some((player) => player.level && player.level !== level))
      return lobbyReply(context, lobby, t('new-rematch-other-level'));
    return seatOf(lobby, request.user.id) === null
      ? joinTable(context, lobby)
      : lobbyReply(context, lobby, t('lobby-joined'));
  };
  if (isOpenRematch(table)) return accept(table);
  const isHere = !isElsewhere(context, table);
  if (isHere && (await isOutsidePrivateThread(context))) return textReply(context, 'new-private-thread');
  const place = isHere ? request.place : table.place;
  const outcome = await openTable(context, rematchOf(table, place, level));
  if (!outcome.ok && outcome.table?.rematchOf === table.id && isOpenRematch(outcome.table))
    return accept(outcome.table);
  const hasGuests = outcome.table?.invited.some((id) => id !== request.user.id);
  const text = lines(
    t(hasGuests ? 'new-rematch-offered' : 'new-rematch-opened'),
    level && t('lobby-bot-added', { level: t(`level-${level}`) }),
  );
  return lobbyChangeReply(context, outcome, text);
}

export const rematchControl = tableControl('rematch', [z.enum(LEVELS).optional()], openRematch);

export const rematch = tableSubcommand({
  name: 'rematch',
  description: 'command-game-rematch',
  scope: 'closed',
  run: (context, table) => openRematch(context, table),
  controls: [rematchControl],
});
