import type { Message } from '../../../src/chat/message.js';
import { button } from '../../../src/chat/message.js';
import { startPlay } from '../../../src/tables/rules/lobby.js';
import type { Table } from '../../../src/tables/table.js';
import { hasEnoughPlayers } from '../../../src/tables/table.js';
import type { Context } from '../../shared/context.js';
import { submit } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { statusReply } from '../../table/table-reply.js';
import { tableSubcommand } from '../table-subcommand.js';

async function startTable(context: Context, table: Table): Promise<Message> {
  const outcome = await submit(context, table, startPlay);
  return statusReply(context, outcome.table, context.t(outcome.ok ? 'lobby-started' : outcome.refusal));
}

export const startControl = tableControl('start', [], startTable);

export const start = tableSubcommand({
  name: 'start',
  description: 'command-game-start',
  run: startTable,
  controls: [startControl],
  offers: {
    lobby: ({ t }, table) =>
      !table.match && hasEnoughPlayers(table)
        ? [button(t('button-start'), startControl.id(table), 'success')]
        : [],
  },
});
