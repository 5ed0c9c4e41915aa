import { button } from '../../../src/chat/message.js';
import { secureChance } from '../../../src/games/chance.js';
import type { GameTypes } from '../../../src/games/game.js';
import { checkMayHint } from '../../../src/tables/permissions.js';
import { keepHint } from '../../../src/tables/rules/moves.js';
import { hasHints, hintedActions, type StartedTable, turnOf, viewOf } from '../../../src/tables/table.js';
import { panelOrStatus, refusalReply } from '../../any-game/turn/status.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { statusReply } from '../../table/table-reply.js';
import { buttonSubcommand } from '../table-subcommand.js';

/**
 * What to suggest now: the rest of the turn's hint, or a new one if that is used up or was not followed. Null if
 * the user is already waiting for other slow work.
 */
async function actionsToSuggest(
  context: Context,
  table: StartedTable,
): Promise<readonly GameTypes['action'][] | null> {
  const remaining = hintedActions(table);
  if (remaining.length > 0) return remaining;
  const { request, actor, pools, slowTasks, tables } = context;
  return slowTasks.run(request, async () => {
    const input = {
      view: viewOf(table, turnOf(table)),
      level: 'hard',
      seed: secureChance.below(2 ** 31),
    } as const;
    const actions = await pools.planFor(request.user.id, 'hint', moduleOf(context, table), input);
    await tables.submit(table, actor, keepHint(table.play.positionId, actions));
    return actions;
  });
}

export const hint = buttonSubcommand({
  name: 'hint',
  description: 'command-game-hint',
  async run(context, table) {
    const seated = checkMayHint(table, context.request.user.id);
    if (!seated.ok) return refusalReply(context, table, seated.refusal);
    const allowed = await context.directLimits.take('moves', context.request.user.id, table.place);
    if (!allowed.ok) return statusReply(context, table, context.t(allowed.refusal));
    const suggested = await actionsToSuggest(context, seated.value.table);
    // This reply has no picture, so that asking again and again costs the drawing pool nothing.
    if (!suggested) return statusReply(context, table, context.t('request-one-at-a-time'));
    return panelOrStatus(context, table, { suggested });
  },
  offers: {
    panel: ({ t }, table, { showsHint }) =>
      hasHints(table) && !showsHint && button(t('button-hint'), hint.id(table)),
  },
});
