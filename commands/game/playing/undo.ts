import type { Message } from '../../../src/chat/message.js';
import type { Table } from '../../../src/tables/table.js';
import { panelOrStatus, refusalReply } from '../../any-game/turn/status.js';
import { type Context, submit } from '../../shared/context.js';
import type { TableSubcommand } from '../table-subcommand.js';

/** `step` is that of the pressed button. A slash command has none. */
export async function undoAction(context: Context, table: Table, step: number | null): Promise<Message> {
  const outcome = await submit(context, table, { type: 'undo', step });
  if (!outcome.ok) return refusalReply(context, outcome.table, outcome.refusal);
  return panelOrStatus(context, outcome.table, { lead: context.t('panel-undone') });
}

export const undo: TableSubcommand = {
  name: 'undo',
  description: 'command-game-undo',
  run: (context, table) => undoAction(context, table, null),
};
