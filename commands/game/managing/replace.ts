import { textReply } from '../../shared/command.js';
import { tableSubcommand } from '../table-subcommand.js';
import { askToConfirm } from './confirm.js';

export const replace = tableSubcommand({
  name: 'replace',
  description: 'command-game-replace',
  option: { name: 'player', description: 'option-replaced', type: 'user', required: true },
  run: async (context, table, userId) =>
    userId
      ? askToConfirm(context, table, { action: 'replace', userId })
      : textReply(context, 'request-name-player'),
});
