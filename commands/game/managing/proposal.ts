import type { Message } from '../../../src/chat/message.js';
import type { Table } from '../../../src/tables/table.js';
import { textReply } from '../../shared/command.js';
import { type Context, submit } from '../../shared/context.js';
import { doneText } from './consequences.js';

export async function answerProposal(
  context: Context,
  table: Table,
  { proposalId, agrees }: { readonly proposalId: number; readonly agrees: boolean },
): Promise<Message> {
  const outcome = await submit(context, table, { type: 'answer', proposalId, agrees });
  if (!outcome.ok) return textReply(context, outcome.refusal);
  const action = outcome.table.status === 'cancelled' ? 'cancel' : 'pause';
  return textReply(context, doneText(outcome.table, action, agrees ? 'accept' : 'decline'));
}
