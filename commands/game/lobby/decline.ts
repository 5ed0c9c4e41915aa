import { declineInvitation } from '../../../src/tables/rules/invite.js';
import type { Feature } from '../../shared/command.js';
import { textReply } from '../../shared/command.js';
import { submit } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
export const declineControl = tableControl('decline', [], async (context, table) => {
  const outcome = await submit(context, table, declineInvitation);
  if (!outcome.ok) return textReply(context, outcome.refusal);
  return textReply(
    context,
    outcome.table.makerId === context.request.user.id ? 'lobby-withdrawn' : 'lobby-declined',
  );
});

export const declining: Feature = { controls: [declineControl] };
