import { z } from 'zod';
import { button, type Message } from '../../../src/chat/message.js';
import { naming } from '../../../src/tables/names.js';
import { manage } from '../../../src/tables/rules/managing.js';
import { type ManagingAction, RULINGS, type Ruling } from '../../../src/tables/rulings.js';
import { peopleAt, type Table } from '../../../src/tables/table.js';
import { type Feature, textReply } from '../../shared/command.js';
import { type Context, submit } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { yesOrNo } from '../../shared/dismiss.js';
import { statusReply, tableReply } from '../../table/table-reply.js';
import {
  CONFIRMABLE_ACTIONS,
  type ConfirmableAction,
  confirmLabel,
  doneText,
  questionText,
} from './consequences.js';

interface Question {
  readonly action: ConfirmableAction;
  /** The player to replace. */
  readonly userId?: string;
  readonly warnedOf?: Ruling | undefined;
}

/** Replacing yourself counts as leaving. */
function intentOf({ request }: Context, { action, userId = '', warnedOf }: Question): ManagingAction {
  if (action !== 'replace') return { type: action, warnedOf };
  return userId === request.user.id ? { type: 'leave', warnedOf } : { type: action, userId, warnedOf };
}

/** Says what the action would do and asks "are you sure?", unless it would be refused anyway. */
export async function askToConfirm(
  context: Context,
  table: Table,
  question: Question,
  lead?: string,
): Promise<Message> {
  const { t, tables, actor } = context;
  const { action, userId = '' } = question;
  const intent = intentOf(context, question);
  const ruling = tables.preview(table, actor, intent);
  if (!ruling.ok)
    return table.play?.proposal
      ? statusReply(context, table, t(ruling.refusal))
      : textReply(context, ruling.refusal);
  const player = peopleAt(table).find(({ id }) => id === userId);
  const { label, style } = confirmLabel(intent.type, ruling.value);
  return tableReply(
    context,
    table,
    lead,
    questionText(context, table, intent.type, ruling.value, player && naming(table, player)),
    yesOrNo(
      t,
      button(t(label), confirmControl.id(table, RULINGS.indexOf(ruling.value), action, userId), style),
    ),
  );
}

export async function confirm(context: Context, table: Table, question: Question): Promise<Message> {
  const intent = intentOf(context, question);
  const outcome = await submit(context, table, manage(intent));
  if (outcome.ok)
    return textReply(
      context,
      doneText(outcome.table, intent.type, outcome.ruling ?? question.warnedOf ?? 'at-once'),
    );
  const hasChanged = outcome.refusal.code === 'table-ruling-changed';
  return hasChanged && outcome.table
    ? askToConfirm(context, outcome.table, question, `⚠️ ${context.t(outcome.refusal)}`)
    : textReply(context, outcome.refusal);
}

/** The number is the index of the ruling that the question warned of. */
const confirmControl = tableControl(
  'confirm',
  [z.int().optional(), z.enum(CONFIRMABLE_ACTIONS), z.string().optional()],
  (context, table, ruling, action, userId): Promise<Message> =>
    confirm(context, table, { action, userId, warnedOf: RULINGS[ruling ?? -1] }),
);

export const confirming: Feature = { controls: [confirmControl] };
