import { isClosed, seatOf, type Table } from '../../../src/tables/table.js';
import { isOutsidePrivateThread, textReply } from '../../shared/command.js';
import { isElsewhere, openTable } from '../../shared/context.js';
import { lobbyChangeReply, lobbyReply } from '../../shared/lobby/reply.js';
import { join } from '../lobby/join.js';
import type { TableSubcommand } from '../table-subcommand.js';

const isOpenRematch = (table: Table) => table.rematchOf !== null && !table.play && !isClosed(table);

/** Invites the players of a closed table to a new one. If that is open already, accepts the invitation. */
export const rematch: TableSubcommand = {
  name: 'rematch',
  description: 'command-game-rematch',
  scope: 'closed',
  async run(context, table) {
    const { t, request } = context;
    const accept = (lobby: Table) =>
      seatOf(lobby, request.user.id) === null
        ? join.run(context, lobby, '')
        : lobbyReply(context, lobby, t('lobby-joined'));
    if (isOpenRematch(table)) return accept(table);
    const isHere = !isElsewhere(context, table);
    if (isHere && (await isOutsidePrivateThread(context))) return textReply(context, 'new-private-thread');
    const place = isHere && request.place ? request.place : table.place;
    const outcome = await openTable(context, { type: 'rematch', of: table, place });
    if (!outcome.ok && outcome.table?.rematchOf === table.id && isOpenRematch(outcome.table))
      return accept(outcome.table);
    const hasGuests = outcome.table?.invited.some((id) => id !== request.user.id);
    return lobbyChangeReply(context, outcome, t(hasGuests ? 'new-rematch-offered' : 'new-rematch-opened'));
  },
};
