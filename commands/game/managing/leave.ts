import type { Message } from '../../../src/chat/message.js';
import type { Table } from '../../../src/tables/table.js';
import type { Context } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { tableSubcommand } from '../table-subcommand.js';
import { askToConfirm, confirm } from './confirm.js';

/** Leaving a lobby costs nothing, so only leaving a game has to be confirmed. */
function leaveTable(context: Context, table: Table): Promise<Message> {
  return table.play
    ? askToConfirm(context, table, { action: 'leave' })
    : confirm(context, table, { action: 'leave', warnedOf: 'no-result' });
}

export const leaveControl = tableControl('leave', [], leaveTable);

export const leave = tableSubcommand({
  name: 'leave',
  description: 'command-game-leave',
  run: leaveTable,
  controls: [leaveControl],
});
