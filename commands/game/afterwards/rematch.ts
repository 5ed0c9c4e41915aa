import { openTable } from '../../shared/context.js';
import { lobbyChangeReply } from '../../shared/lobby/reply.js';
import type { TableSubcommand } from '../table-subcommand.js';

export const rematch: TableSubcommand = {
  name: 'rematch',
  description: 'command-game-rematch',
  scope: 'closed',
  async run(context, table) {
    const outcome = await openTable(context, { type: 'rematch', of: table });
    return lobbyChangeReply(context, outcome, context.t('new-rematch-opened'));
  },
};
