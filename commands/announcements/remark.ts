import { mention } from '../../src/chat/markup.js';
import { type Message, message } from '../../src/chat/message.js';
import type { Remark } from '../../src/tables/events.js';
import type { Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { controlButton } from '../shared/controls.js';

export function remarkMessage(table: Table, { remark, pings = [], offers }: Remark, t: Translate): Message {
  const text = t({ ...remark, args: { ...remark.args, players: pings.map(mention).join(' ') } });
  const button =
    offers && controlButton(t(`button-${offers}`), { verb: offers, tableId: table.id }, 'primary');
  return { ...message(text, button && [button]), pings };
}
