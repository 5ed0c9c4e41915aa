import { z } from 'zod';
import { button, type Message } from '../../../src/chat/message.js';
import { undoMove } from '../../../src/tables/rules/moves.js';
import { canUndo, type Table } from '../../../src/tables/table.js';
import { panelOrStatus, refusalReply } from '../../any-game/turn/status.js';
import { type Context, submit } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { tableSubcommand } from '../table-subcommand.js';

/** `positionId` is that of the pressed button. A slash command has none. */
async function undoAction(context: Context, table: Table, positionId: number | null): Promise<Message> {
  const outcome = await submit(context, table, undoMove(positionId));
  if (!outcome.ok) return refusalReply(context, outcome.table, outcome.refusal);
  return panelOrStatus(context, outcome.table, { lead: context.t('panel-undone') });
}

const undoControl = tableControl('undo', [z.int()], undoAction);

export const undo = tableSubcommand({
  name: 'undo',
  description: 'command-game-undo',
  run: (context, table) => undoAction(context, table, null),
  controls: [undoControl],
  offers: {
    panel: ({ t }, table) =>
      canUndo(table) && button(t('button-undo'), undoControl.id(table, table.play.positionId)),
  },
});
