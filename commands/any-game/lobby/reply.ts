import type { Message } from '../../../src/chat/message.js';
import { checkInLobby } from '../../../src/tables/permissions.js';
import { isFull, type Table } from '../../../src/tables/table.js';
import type { Outcome } from '../../../src/tables/table-service.js';
import { textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { controlButton } from '../../shared/controls.js';
import { statusReply, tableReply } from '../../table/table-reply.js';
import { panelOrStatus } from '../turn/status.js';
import { choicePanel } from './choice-panel.js';

/** A text, and what a seated player can do next in the lobby. */
export async function lobbyReply(context: Context, table: Table, text: string): Promise<Message> {
  const { t } = context;
  const seated = checkInLobby(table, context.request.user.id);
  if (!seated.ok) return statusReply(context, table, text);
  const tableId = table.id;
  const canStart = !table.match && table.players.length >= table.game.seats(table.options).min;
  const isMaker = table.makerId === context.request.user.id;
  const hasComputer = table.players.some(({ person }) => !person);
  return tableReply(context, table, text, ...(await choicePanel(context, table, seated.value.seat)), [
    ...(canStart ? [controlButton(t('button-start'), { verb: 'start', tableId }, 'success')] : []),
    ...(isFull(table) || !isMaker ? [] : [controlButton(t('button-add-bot'), { verb: 'add-bot', tableId })]),
    ...(hasComputer && isMaker
      ? [controlButton(t('button-remove-bot'), { verb: 'remove-bot', tableId })]
      : []),
  ]);
}

/** `text` is shown if the change was made. */
export async function lobbyChangeReply(context: Context, outcome: Outcome, text: string): Promise<Message> {
  return outcome.ok ? lobbyReply(context, outcome.table, text) : textReply(context, outcome.refusal);
}

/** Starts a table that this request has opened. */
export async function startAtOnce(context: Context, lobby: Table): Promise<Message> {
  // The request's id is left out, because opening the table has used it.
  const { table } = await context.tables.submit(lobby, context.actor, { type: 'start' });
  return panelOrStatus(context, table ?? lobby, {
    lead: context.t('lobby-started'),
    arriving: true,
    hasLearnt: true,
  });
}
