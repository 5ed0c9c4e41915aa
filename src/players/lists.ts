import { openTablesKey } from '../servers/keys.js';
import { rank } from '../store/rankings.js';
import type { Key, Store } from '../store/store.js';
import { isClosed, playerIdsOf, type Table } from '../tables/table.js';
import { playerTablesKey } from './keys.js';

/** Whose lists a table is on. */
export interface Listing {
  readonly users: string[];
  readonly open: boolean;
}

export const UNLISTED: Listing = { users: [], open: false };
/** A table's score in a player's list. */
export const LIST_SCORES = { open: 0, closed: 1 } as const;

/** It names everyone whom the table mentions, because erasing a person finds their tables by their list. */
export function listingOf(table: Table): Listing {
  const users = [...playerIdsOf(table), ...table.invited, ...(table.makerId ? [table.makerId] : [])];
  return { users: [...new Set(users)].sort(), open: !isClosed(table) };
}

/** The table's new score in each list that it was on, or is to be on. Null takes it off that list. */
function listScores(table: Table, before: Listing, after: Listing): [list: Key, score: number | null][] {
  const score = after.open ? LIST_SCORES.open : LIST_SCORES.closed;
  const users = [...new Set([...before.users, ...after.users])];
  const { serverId } = table.place;
  const ofServer: [Key, number | null][] =
    serverId === null ? [] : [[openTablesKey(serverId), after.open ? score : null]];
  return [
    ...ofServer,
    ...users.map((id): [Key, number | null] => [
      playerTablesKey(id),
      after.users.includes(id) ? score : null,
    ]),
  ];
}

/** Safe to repeat. */
export async function relist(store: Store, table: Table, before: Listing, after: Listing): Promise<void> {
  await Promise.all(
    listScores(table, before, after).map(([list, score]) => rank(store, list, table.id, score)),
  );
}
