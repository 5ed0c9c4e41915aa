import { textReply } from '../../shared/command.js';
import { submit } from '../../shared/context.js';
import type { TableSubcommand } from '../table-subcommand.js';
import { askToConfirm } from './confirm.js';

/** Leaving a lobby costs nothing, so only leaving a game has to be confirmed. */
export const leave: TableSubcommand = {
  name: 'leave',
  description: 'command-game-leave',
  async run(context, table) {
    if (table.play) return askToConfirm(context, table, 'leave');
    const outcome = await submit(context, table, { type: 'leave', confirmed: false });
    return textReply(context, outcome.ok ? 'lobby-left' : outcome.refusal);
  },
};
