import { type Button, button, type Message, type MessagePart, message } from '../../src/chat/message.js';
import { packButtons } from '../../src/chat/phone.js';
import { at } from '../../src/lists.js';
import { isClosed, seatOf, type Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import type { turnControl } from '../game/playing/turn.js';
import type { Showing } from '../shared/command.js';
import { type Context, isElsewhere, moduleOf } from '../shared/context.js';
import { idMaker } from '../shared/controls.js';
import { tableHeading } from './table-names.js';

export const turnId = idMaker<typeof turnControl>('turn');

/** A turn button that is never out of date. It opens whichever turn is the user's. */
export function turnButton(table: Table, t: Translate): Button {
  return button(t('button-turn'), turnId(table), 'primary');
}

/** The user's standing orders, if they have any. It goes with every button that withdraws them. */
export function orderLine(context: Context, table: Table): string | null {
  const seat = seatOf(table, context.request.user.id);
  const order = seat !== null && !isClosed(table) && at(table.players, seat).order;
  const described = order && moduleOf(context, table).describeOrder?.(order, context.t);
  return described ? context.t('panel-order', { order: described }) : null;
}

/** What the user can do at a table right now, leaving out the thing that they are `showing`. */
export function currentControls(context: Context, table: Table, showing?: Showing): MessagePart[] {
  if (!table.play) return [];
  return [
    orderLine(context, table),
    ...packButtons(context.offers.flatMap(({ status }) => status?.(context, table, showing) || [])),
    ...context.offers.flatMap(({ belowStatus }) => belowStatus?.(context, table) ?? []),
  ];
}

/** A private reply about a table. Away from a server table's channel, it starts by naming the table. */
export function tableReply(context: Context, table: Table, ...parts: MessagePart[]): Message {
  return message(
    table.place.serverId !== null &&
      isElsewhere(context, table) &&
      tableHeading(moduleOf(context, table), table, context.t),
    ...parts,
  );
}

/** A text about a table, with what the user can do there now. */
export function statusReply(context: Context, table: Table | null, ...parts: MessagePart[]): Message {
  return table ? tableReply(context, table, ...parts, ...currentControls(context, table)) : message(...parts);
}
