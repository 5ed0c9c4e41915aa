import type { Message } from '../../../src/chat/message.js';
import type { Intent } from '../../../src/tables/intents.js';
import { naming } from '../../../src/tables/names.js';
import { peopleAt, type Table } from '../../../src/tables/table.js';
import { textReply } from '../../shared/command.js';
import { type Context, submit } from '../../shared/context.js';
import { type ConfirmableAction, controlButton } from '../../shared/controls.js';
import { tableReply } from '../../shared/table-reply.js';

/** `userId` is the player to replace. */
function intentOf(action: ConfirmableAction, userId: string): Intent {
  if (action === 'leave') return { type: action, confirmed: true };
  return action === 'replace' ? { type: action, userId } : { type: action };
}

/** Asks "are you sure?", unless the action would be refused anyway. */
export async function askToConfirm(
  context: Context,
  table: Table,
  action: ConfirmableAction,
  userId = '',
): Promise<Message> {
  const { t, tables, actor } = context;
  const allowed = tables.preview(table, actor, intentOf(action, userId));
  if (!allowed.ok) return textReply(context, allowed.refusal);
  const player = peopleAt(table).find(({ id }) => id === userId);
  const style = action === 'pause' || action === 'resume' ? 'primary' : 'danger';
  return tableReply(context, table, t(`confirm-${action}`, player && naming(table, player)), [
    controlButton(
      t(`button-confirm-${action}`),
      { verb: 'confirm', tableId: table.id, action, userId },
      style,
    ),
    controlButton(t('button-dismiss'), { verb: 'dismiss' }),
  ]);
}

export async function confirm(
  context: Context,
  table: Table,
  action: ConfirmableAction,
  userId: string,
): Promise<Message> {
  const outcome = await submit(context, table, intentOf(action, userId));
  return textReply(context, outcome.ok ? `confirmed-${action}` : outcome.refusal);
}
