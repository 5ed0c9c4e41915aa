import { type Button, type Message, type MessagePart, message } from '../../src/chat/message.js';
import { at } from '../../src/lists.js';
import { isClosed, isWaitingOn, seatOf, type Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { type Context, isElsewhere, moduleOf } from './context.js';
import { controlButton } from './controls.js';
import { tableHeading } from './words.js';

/** A turn button that is never out of date. It opens whichever turn is the user's. */
export function turnButton({ id: tableId }: Table, t: Translate): Button {
  return controlButton(t('button-turn'), { verb: 'turn', tableId }, 'primary');
}

/** What the user can do at a table right now, leaving out the thing that they are `showing`. */
export function currentControls(
  { t, request }: Context,
  table: Table,
  showing?: 'board' | 'history',
): Button[] {
  if (!table.play) return [];
  const seat = seatOf(table, request.user.id);
  const hasOrder = seat !== null && !isClosed(table) && at(table.players, seat).order !== null;
  const verbs = [...(hasOrder ? (['withdraw'] as const) : []), ...(['board', 'history'] as const)];
  return [
    ...(isWaitingOn(table, request.user.id) ? [turnButton(table, t)] : []),
    ...verbs
      .filter((verb) => verb !== showing)
      .map((verb) => controlButton(t(`button-${verb}`), { verb, tableId: table.id })),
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
  return table ? tableReply(context, table, ...parts, currentControls(context, table)) : message(...parts);
}
