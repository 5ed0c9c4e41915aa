import { submit } from '../../shared/context.js';
import { statusReply } from '../../table/table-reply.js';
import type { TableSubcommand } from '../table-subcommand.js';

export const start: TableSubcommand = {
  name: 'start',
  description: 'command-game-start',
  async run(context, table) {
    const outcome = await submit(context, table, { type: 'start' });
    return statusReply(context, outcome.table, context.t(outcome.ok ? 'lobby-started' : outcome.refusal));
  },
};
