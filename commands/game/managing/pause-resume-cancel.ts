import type { TableSubcommand } from '../table-subcommand.js';
import { askToConfirm } from './confirm.js';

function confirmed(name: 'pause' | 'resume' | 'cancel'): TableSubcommand {
  return {
    name,
    description: `command-game-${name}`,
    run: (context, table) => askToConfirm(context, table, { action: name }),
  };
}

export const pause = confirmed('pause');
export const resume = confirmed('resume');
export const cancel = confirmed('cancel');
