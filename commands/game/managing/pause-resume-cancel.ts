import type { Subcommand } from '../../shared/command.js';
import { tableSubcommand } from '../table-subcommand.js';
import { askToConfirm } from './confirm.js';

function confirmed(name: 'pause' | 'resume' | 'cancel'): Subcommand {
  return tableSubcommand({
    name,
    description: `command-game-${name}`,
    run: (context, table) => askToConfirm(context, table, { action: name }),
  });
}

export const pause = confirmed('pause');
export const resume = confirmed('resume');
export const cancel = confirmed('cancel');
