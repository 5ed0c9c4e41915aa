import { mention } from '../../src/chat/markup.js';
import { type Message, message } from '../../src/chat/message.js';
import type { Remark } from '../../src/tables/events.js';
import type { Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { controlButton } from '../shared/controls.js';
import { proposalButtons } from '../shared/proposal-buttons.js';

export function remarkMessage(
  { id: tableId }: Table,
  { remark, more = [], pings = [], offers = [], proposal }: Remark,
  t: Translate,
): Message {
  const first = t({ ...remark, args: { ...remark.args, players: pings.map(mention).join(' ') } });
  const buttons = offers.map((verb, index) =>
    controlButton(t(`button-${verb}`), { verb, tableId }, index === 0 ? 'primary' : undefined),
  );
  const text = [first, ...more.map((sentence) => t(sentence))].join(' ');
  return { ...message(text, buttons, proposal && proposalButtons(tableId, proposal, t)), pings };
}
