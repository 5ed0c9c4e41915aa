import type { Message } from '../../../src/chat/message.js';
import { isWaitingOn, type Table, viewOf } from '../../../src/tables/table.js';
import { turnPanel } from '../../any-game/turn/panel.js';
import { textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { drawAtTable } from '../../table/pictures.js';
import { textContextOf } from '../../table/player-names.js';
import { currentControls, tableReply } from '../../table/table-reply.js';

/** The game's wider picture. The player to move gets it in their panel, so that they can play from it. */
export async function showOverview(context: Context, table: Table): Promise<Message> {
  const { overview, boardCaption } = moduleOf(context, table);
  if (!table.play || !overview) return textReply(context, 'request-unknown-control');
  if (isWaitingOn(table, context.request.user.id)) return turnPanel(context, table, { showsOverview: true });
  const view = viewOf(table, null);
  return tableReply(
    context,
    table,
    boardCaption?.(view, textContextOf(table, context.t)),
    await drawAtTable(context, table, [overview.picture(view)]),
    ...currentControls(context, table),
  );
}
