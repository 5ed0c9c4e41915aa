import { mention } from '../../../src/chat/markup.js';
import { inviteGuest } from '../../../src/tables/rules/invite.js';
import { textReply } from '../../shared/command.js';
import { submit } from '../../shared/context.js';
import { tableSubcommand } from '../table-subcommand.js';

export const invite = tableSubcommand({
  name: 'invite',
  description: 'command-game-invite',
  option: { name: 'player', description: 'option-guest', type: 'user', required: true },
  async run(context, table, userId) {
    if (!userId) return textReply(context, 'request-name-player');
    const outcome = await submit(context, table, inviteGuest(userId));
    return textReply(
      context,
      outcome.ok ? { code: 'lobby-invited', args: { player: mention(userId) } } : outcome.refusal,
    );
  },
});
