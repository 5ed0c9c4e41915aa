import { type Message, message } from '../../../src/chat/message.js';
import { at } from '../../../src/lists.js';
import { takeSeat } from '../../../src/tables/rules/lobby.js';
import { isClosed, seatOf, type Table } from '../../../src/tables/table.js';
import { lobbyReply, startedReply } from '../../any-game/lobby/reply.js';
import { panelOrStatus } from '../../any-game/turn/status.js';
import { type Context, submit } from '../../shared/context.js';
import { findTableButton } from '../../table/find-table.js';
import { statusReply } from '../../table/table-reply.js';
import { buttonSubcommand } from '../table-subcommand.js';

/** Takes a seat in a lobby, or takes over a free one in a running game. */
export async function joinTable(context: Context, loaded: Table): Promise<Message> {
  const { t, request } = context;
  const isOnServer = request.place.serverId !== null;
  const outcome = await submit(context, loaded, takeSeat);
  const { table } = outcome;
  const seat = table && seatOf(table, request.user.id);
  if (!outcome.ok) {
    const why = t(outcome.refusal);
    if (table?.play && seat !== null && !isClosed(table)) return statusReply(context, table, why);
    const mayLookElsewhere =
      isOnServer &&
      outcome.refusal.code !== 'table-banned' &&
      outcome.refusal.code !== 'table-already-seated';
    return message(why, mayLookElsewhere && [findTableButton(t)]);
  }
  if (!outcome.table.play) return lobbyReply(context, outcome.table, t('lobby-joined'));
  if (!loaded.play) return startedReply(context, outcome.table);
  const isCounted = seat !== null && !at(outcome.table.players, seat).vacated;
  return panelOrStatus(context, outcome.table, {
    arriving: true,
    lead: t(isCounted ? 'lobby-returned' : 'lobby-took-over'),
  });
}

export const join = buttonSubcommand({
  name: 'join',
  description: 'command-game-join',
  offersTables: true,
  run: joinTable,
});
