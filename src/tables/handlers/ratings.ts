import { recordResult } from '../players/ratings.js';
import type { EventHandler } from './handler.js';

export const ratingsHandler: EventHandler = {
  name: 'ratings',
  async handle({ event }, { store, table }) {
    if (event.type !== 'game-ended' || !table.play) return false;
    await recordResult(store, table);
    return true;
  },
};
