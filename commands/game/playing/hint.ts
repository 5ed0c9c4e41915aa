import { secureChance } from '../../../src/games/chance.js';
import { checkMayHint } from '../../../src/tables/permissions.js';
import { viewOf } from '../../../src/tables/table.js';
import { moduleOf } from '../../shared/context.js';
import { statusReply } from '../../shared/table-reply.js';
import { panelOrStatus, refusalReply } from '../../shared/turn/status.js';
import { textContextOf } from '../../shared/words.js';
import type { TableSubcommand } from '../table-subcommand.js';

export const hint: TableSubcommand = {
  name: 'hint',
  description: 'command-game-hint',
  async run(context, table) {
    const { t, request, pools, slowJobs } = context;
    const seated = checkMayHint(table, request.user.id);
    if (!seated.ok) return refusalReply(context, table, seated.refusal);
    const gameModule = moduleOf(context, table);
    const view = viewOf(seated.value.table, seated.value.seat);
    const reply = await slowJobs.run(request.user.id, async () => {
      const seed = secureChance.below(2 ** 31);
      const actions = await pools.run('plan', gameModule, { view, level: 'hard', seed }, 'low');
      return panelOrStatus(context, table, { hint: gameModule.hint(view, actions, textContextOf(table, t)) });
    });
    // This reply has no picture, so that asking again and again costs the drawing pool nothing.
    return reply ?? statusReply(context, table, t('request-one-at-a-time'));
  },
};
