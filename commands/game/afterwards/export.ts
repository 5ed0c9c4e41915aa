import type { Message } from '../../../src/chat/message.js';
import { attach } from '../../../src/chat/message.js';
import type { MessageId } from '../../../src/result.js';
import { unwrap } from '../../../src/result.js';
import type { Table } from '../../../src/tables/shape.js';
import { isClosed } from '../../../src/tables/table.js';
import { textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { recordFile, recordOf } from '../../table/record.js';
import { statusReply } from '../../table/table-reply.js';
import { atPastGame } from '../past/access.js';
import { tableSubcommand } from '../table-subcommand.js';

function sendRecord(context: Context, asked: Table, lead: MessageId): Promise<Message> {
  return atPastGame(context, asked, async (_, table) => {
    const file = recordFile(table, unwrap(await recordOf(context, table)));
    return statusReply(context, table, context.t(lead), attach(file));
  });
}

export const exportRecord = tableSubcommand({
  name: 'export',
  description: 'command-game-export',
  scope: 'closed',
  async run(context, table) {
    if (table.play) return sendRecord(context, table, 'export-attached');
    // Once a rematch is open, the channel's table is no longer the finished one.
    const [before] = await context.tables.loadAll(table.rematchOf === null ? [] : [table.rematchOf]);
    if (before?.play) return sendRecord(context, before, 'export-before-rematch');
    return textReply(context, isClosed(table) ? 'export-never-started' : 'export-lobby');
  },
});
