import { mention } from '../../src/chat/markup.js';
import { button, type Message, message } from '../../src/chat/message.js';
import type { Remark } from '../../src/tables/events.js';
import type { Table } from '../../src/tables/table.js';
import { checkedMessageId, type Translate } from '../../src/text/translate.js';
import type { GameModule } from '../any-game/game-module.js';
import { proposalButtons } from '../game/managing/proposal.js';
import { type Control, idMaker } from '../shared/controls.js';
import { lines } from '../shared/words.js';
import { settingsLine } from './lobby.js';

export function remarkMessage(
  gameModule: GameModule,
  table: Table,
  { remark, more = [], pings = [], offers = [], proposal }: Remark,
  t: Translate,
): Message {
  const settings = lines(gameModule.title(table.options, t), settingsLine(gameModule, table, t));
  const first = t({ ...remark, args: { ...remark.args, settings, players: pings.map(mention).join(' ') } });
  const buttons = offers.map((verb, index) =>
    button(
      t(checkedMessageId(`button-${verb}`)),
      idMaker<Control<string, [Table]>>(verb)(table),
      index === 0 ? 'primary' : undefined,
    ),
  );
  const text = [first, ...more.map((sentence) => t(sentence))].join(' ');
  return { ...message(text, buttons, proposal && proposalButtons(table, proposal, t)), pings };
}
