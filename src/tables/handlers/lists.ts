import { listingOf, relist } from '../../players/lists.js';
import type { EventHandler } from './handler.js';

/** Keeps the players' and the server's lists of tables up to date. */
export const listsHandler: EventHandler = {
  name: 'lists',
  async handle(_, { store, table, state }) {
    const listing = listingOf(table);
    if (listing.open === state.listing.open && listing.users.join() === state.listing.users.join())
      return false;
    await relist(store, table, state.listing, listing);
    state.listing = listing;
    return true;
  },
};
