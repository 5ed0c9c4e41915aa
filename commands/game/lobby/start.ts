import { button } from '../../../src/chat/message.js';
import { startPlay } from '../../../src/tables/rules/lobby.js';
import { hasEnoughPlayers, peopleAt } from '../../../src/tables/table.js';
import { panelOrStatus } from '../../any-game/turn/status.js';
import { submit } from '../../shared/context.js';
import { statusReply } from '../../table/table-reply.js';
import { buttonSubcommand } from '../table-subcommand.js';

export const start = buttonSubcommand({
  name: 'start',
  description: 'command-game-start',
  async run(context, table) {
    const outcome = await submit(context, table, startPlay);
    if (outcome.ok && peopleAt(outcome.table).length === 1)
      return panelOrStatus(context, outcome.table, { arriving: true });
    return statusReply(context, outcome.table, context.t(outcome.ok ? 'lobby-started' : outcome.refusal));
  },
  offers: {
    lobby: ({ t }, table) =>
      !table.match && hasEnoughPlayers(table) ? [button(t('button-start'), start.id(table), 'success')] : [],
  },
});
