import { recordResult } from '../../players/ratings.js';
import type { EventHandler, HandlerContext } from './handler.js';

export const ratingsHandler: EventHandler = {
  name: 'ratings',
  async handle({ event }, { store, table }) {
    if (event.type !== 'game-ended' || !table.play) return false;
    await recordResult(store, table);
    return true;
  },
};

/** For a lane that is to show the changes of rating. It does the work itself, and so waits for no other lane. */
export async function ensureResultRecorded({
  store,
  table,
  state,
  pendingFor,
}: HandlerContext): Promise<void> {
  const isPending = pendingFor(ratingsHandler.name).some(({ event }) => event.type === 'game-ended');
  if (table.play && isPending && !state.failures[ratingsHandler.name]) await recordResult(store, table);
}
