import { checkMayHint } from '../../../src/tables/permissions.js';
import { actionsToSuggest } from '../../any-game/turn/hints.js';
import { panelOrStatus, refusalReply } from '../../any-game/turn/status.js';
import { statusReply } from '../../table/table-reply.js';
import type { TableSubcommand } from '../table-subcommand.js';

export const hint: TableSubcommand = {
  name: 'hint',
  description: 'command-game-hint',
  async run(context, table) {
    const seated = checkMayHint(table, context.request.user.id);
    if (!seated.ok) return refusalReply(context, table, seated.refusal);
    const suggested = await actionsToSuggest(context, seated.value.table);
    // This reply has no picture, so that asking again and again costs the drawing pool nothing.
    if (!suggested) return statusReply(context, table, context.t('request-one-at-a-time'));
    return panelOrStatus(context, table, { suggested });
  },
};
