import { buttonSubcommand } from '../table-subcommand.js';
import { askToConfirm, confirm } from './confirm.js';

/** Leaving a lobby costs nothing, so only leaving a game has to be confirmed. */
export const leave = buttonSubcommand({
  name: 'leave',
  description: 'command-game-leave',
  run(context, table) {
    return table.play
      ? askToConfirm(context, table, { action: 'leave' })
      : confirm(context, table, { action: 'leave', warnedOf: 'no-result' });
  },
});
