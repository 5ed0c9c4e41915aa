import { button } from '../../../src/chat/message.js';
import { startPlay } from '../../../src/tables/rules/lobby.js';
import { hasEnoughPlayers } from '../../../src/tables/table.js';
import { startedReply } from '../../any-game/lobby/reply.js';
import { submit } from '../../shared/context.js';
import { statusReply } from '../../table/table-reply.js';
import { buttonSubcommand } from '../table-subcommand.js';

export const start = buttonSubcommand({
  name: 'start',
  description: 'command-game-start',
  async run(context, table) {
    const outcome = await submit(context, table, startPlay);
    return outcome.ok
      ? startedReply(context, outcome.table)
      : statusReply(context, outcome.table, context.t(outcome.refusal));
  },
  offers: {
    lobby: ({ t }, table) =>
      !table.match && hasEnoughPlayers(table) ? [button(t('button-start'), start.id(table), 'success')] : [],
  },
});
