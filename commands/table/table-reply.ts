import { type Button, type Message, type MessagePart, message } from '../../src/chat/message.js';
import { at } from '../../src/lists.js';
import { checkMayNudge } from '../../src/tables/permissions.js';
import { mayClaimWin } from '../../src/tables/results.js';
import { consentDueAt } from '../../src/tables/rulings.js';
import { isClosed, needsPlayer, type StartedTable, seatOf, type Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { type Context, isElsewhere, moduleOf } from '../shared/context.js';
import { controlButton } from '../shared/controls.js';
import { proposalButtons } from '../shared/proposal-buttons.js';
import { smallPrint, timeArgs } from '../shared/words.js';
import { tableHeading } from './table-names.js';

/** A turn button that is never out of date. It opens whichever turn is the user's. */
export function turnButton({ id: tableId }: Table, t: Translate): Button {
  return controlButton(t('button-turn'), { verb: 'turn', tableId }, 'primary');
}

/** None if the game has no overview. */
export function overviewButtons(context: Pick<Context, 'gameModules' | 't'>, table: Table): Button[] {
  const { overview } = moduleOf(context, table);
  return overview ? [controlButton(context.t(overview.label), { verb: 'overview', tableId: table.id })] : [];
}

/** The user's standing orders, if they have any. It goes with every button that withdraws them. */
export function orderLine(context: Context, table: Table): string | null {
  const seat = seatOf(table, context.request.user.id);
  const order = seat !== null && !isClosed(table) && at(table.players, seat).order;
  const described = order && moduleOf(context, table).describeOrder?.(order, context.t);
  return described ? context.t('panel-order', { order: described }) : null;
}

/** An open proposal, for a player who can still agree to it or withdraw from it. */
function proposalParts({ request, t }: Context, table: StartedTable): MessagePart[] {
  const { proposal } = table.play;
  const seat = seatOf(table, request.user.id);
  if (!proposal || seat === null) return [];
  const [agree, decline] = proposalButtons(table.id, proposal, t);
  const when = timeArgs(consentDueAt(proposal));
  return [
    smallPrint(t(`proposal-open-${proposal.kind}`, when)),
    proposal.accepted.includes(seat) ? [decline] : [agree, decline],
  ];
}

/** What the user can do at a table right now, leaving out the thing that they are `showing`. */
export function currentControls(
  context: Context,
  table: Table,
  showing?: 'board' | 'history',
): MessagePart[] {
  const { t, request } = context;
  if (!table.play) return [];
  const orders = orderLine(context, table);
  const verbs = [...(orders ? (['withdraw'] as const) : []), ...(['board', 'history'] as const)];
  const buttons = [
    ...(needsPlayer(table, request.user.id) ? [turnButton(table, t)] : []),
    ...verbs
      .filter((verb) => verb !== showing)
      .map((verb) => controlButton(t(`button-${verb}`), { verb, tableId: table.id })),
    ...(showing === 'board' ? overviewButtons(context, table) : []),
  ];
  const mayWin = !isClosed(table) && mayClaimWin(table, seatOf(table, request.user.id));
  const mayNudge = showing === 'board' && checkMayNudge(table, request.user.id).ok;
  return [
    orders,
    [
      ...buttons,
      ...(mayNudge ? [controlButton(t('button-nudge'), { verb: 'nudge', tableId: table.id })] : []),
    ],
    mayWin && [controlButton(t('button-take-win'), { verb: 'take-win', tableId: table.id }, 'success')],
    ...proposalParts(context, table),
  ];
}

/** A private reply about a table. Away from the table's channel, it starts by naming the table. */
export function tableReply(context: Context, table: Table, ...parts: MessagePart[]): Message {
  return message(
    isElsewhere(context, table) && tableHeading(moduleOf(context, table), table, context.t),
    ...parts,
  );
}

/** A text about a table, with what the user can do there now. */
export function statusReply(context: Context, table: Table | null, ...parts: MessagePart[]): Message {
  return table ? tableReply(context, table, ...parts, ...currentControls(context, table)) : message(...parts);
}
