import type { Message } from '../../../src/chat/message.js';
import { checkInLobby } from '../../../src/tables/permissions.js';
import type { Table } from '../../../src/tables/table.js';
import type { Outcome } from '../../../src/tables/table-service.js';
import { textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { isElsewhere } from '../../shared/context.js';
import { statusReply, tableReply } from '../../table/table-reply.js';
import { panelOrStatus } from '../turn/status.js';
import { choicePanel } from './choice-panel.js';

/** A text, and what a seated player can do next in the lobby. */
export async function lobbyReply(context: Context, table: Table, text: string): Promise<Message> {
  const seated = checkInLobby(table, context.request.user.id);
  if (!seated.ok) return statusReply(context, table, text);
  const choice = await choicePanel(context, table, seated.value.seat);
  const buttons = context.offers.flatMap(({ lobby }) => lobby?.(context, seated.value.table) ?? []);
  return tableReply(context, table, text, ...choice, buttons);
}

/** `text` is shown if the change was made. */
export async function lobbyChangeReply(context: Context, outcome: Outcome, text: string): Promise<Message> {
  return outcome.ok ? lobbyReply(context, outcome.table, text) : textReply(context, outcome.refusal);
}

/** In a server table's own channel the first board comes after this reply, and would push a panel off the screen. */
export async function startedReply(context: Context, table: Table): Promise<Message> {
  const lead = context.t('lobby-started');
  return table.place.serverId === null || isElsewhere(context, table)
    ? panelOrStatus(context, table, { arriving: true, lead })
    : statusReply(context, table, lead);
}

export async function openedReply(context: Context, outcome: Outcome): Promise<Message> {
  if (!outcome.ok) return textReply(context, outcome.refusal);
  const { table } = outcome;
  if (table.play) return startedReply(context, table);
  const text = table.isInvitation ? 'new-invited' : table.inviteOnly ? 'new-opened-private' : 'new-opened';
  return lobbyReply(context, table, context.t(text));
}
