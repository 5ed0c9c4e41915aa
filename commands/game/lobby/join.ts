import { textReply } from '../../shared/command.js';
import { submit } from '../../shared/context.js';
import { lobbyReply } from '../../shared/lobby/reply.js';
import { statusReply } from '../../shared/table-reply.js';
import { panelOrStatus } from '../../shared/turn/status.js';
import type { TableSubcommand } from '../table-subcommand.js';

/** Takes a seat in a lobby, or takes over a free one in a running game. */
export const join: TableSubcommand = {
  name: 'join',
  description: 'command-game-join',
  async run(context, loaded) {
    const { t } = context;
    const outcome = await submit(context, loaded, { type: 'join' });
    if (!outcome.ok) {
      return outcome.table?.play
        ? statusReply(context, outcome.table, t(outcome.refusal))
        : textReply(context, outcome.refusal);
    }
    const { table } = outcome;
    return table.play
      ? panelOrStatus(context, table, { arriving: true, lead: t('lobby-took-over') })
      : lobbyReply(context, table, t('lobby-joined'));
  },
};
