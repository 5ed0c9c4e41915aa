import { isOutsidePrivateThread, textReply } from '../../shared/command.js';
import { isElsewhere, openTable } from '../../shared/context.js';
import { lobbyChangeReply } from '../../shared/lobby/reply.js';
import type { TableSubcommand } from '../table-subcommand.js';

export const rematch: TableSubcommand = {
  name: 'rematch',
  description: 'command-game-rematch',
  scope: 'closed',
  async run(context, table) {
    if (!isElsewhere(context, table) && (await isOutsidePrivateThread(context)))
      return textReply(context, 'new-private-thread');
    const outcome = await openTable(context, { type: 'rematch', of: table });
    return lobbyChangeReply(context, outcome, context.t('new-rematch-opened'));
  },
};
