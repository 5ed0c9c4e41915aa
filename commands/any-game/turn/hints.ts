import { secureChance } from '../../../src/games/chance.js';
import type { GameTypes } from '../../../src/games/game.js';
import { hintedActions, type StartedTable, turnOf, viewOf } from '../../../src/tables/table.js';
import { type Context, moduleOf } from '../../shared/context.js';

/**
 * What to suggest now: the rest of the turn's hint, or a new one if that is used up or was not followed. Null if
 * the user is already waiting for other slow work.
 */
export async function actionsToSuggest(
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
    await tables.submit(table, actor, { type: 'keep-hint', step: table.play.step, actions });
    return actions;
  });
}
