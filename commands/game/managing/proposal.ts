import { z } from 'zod';
import { type Button, button, type MessagePart } from '../../../src/chat/message.js';
import { answerProposal } from '../../../src/tables/rules/managing.js';
import { consentDueAt } from '../../../src/tables/rulings.js';
import { type Proposal, type StartedTable, seatOf, type Table } from '../../../src/tables/table.js';
import type { Translate } from '../../../src/text/translate.js';
import { type Feature, textReply } from '../../shared/command.js';
import { type Context, submit } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { smallPrint, timeArgs } from '../../shared/words.js';
import { doneText } from './consequences.js';

const answerControl = tableControl(
  'answer',
  [z.int(), z.enum(['yes', 'no'])],
  async (context, table, id, answer) => {
    const agrees = answer === 'yes';
    const outcome = await submit(context, table, answerProposal(id, agrees));
    if (!outcome.ok) return textReply(context, outcome.refusal);
    const action = outcome.table.status === 'cancelled' ? 'cancel' : 'pause';
    return textReply(context, doneText(outcome.table, action, agrees ? 'accept' : 'decline'));
  },
);

/** Agree, and decline. */
export function proposalButtons(
  table: Table,
  { id, kind }: Pick<Proposal, 'id' | 'kind'>,
  t: Translate,
): [Button, Button] {
  return [
    button(
      t(`button-agree-${kind}`),
      answerControl.id(table, id, 'yes'),
      kind === 'cancel' ? 'danger' : 'primary',
    ),
    button(t('button-decline'), answerControl.id(table, id, 'no')),
  ];
}

/** An open proposal, for a player who can still agree to it or withdraw from it. */
function proposalParts({ request, t }: Context, table: StartedTable): MessagePart[] {
  const { proposal } = table.play;
  const seat = seatOf(table, request.user.id);
  if (!proposal || seat === null) return [];
  const [agree, decline] = proposalButtons(table, proposal, t);
  const when = timeArgs(consentDueAt(proposal));
  return [
    smallPrint(t(`proposal-open-${proposal.kind}`, when)),
    proposal.accepted.includes(seat) ? [decline] : [agree, decline],
  ];
}

export const proposals: Feature = { controls: [answerControl], offers: { belowStatus: proposalParts } };
