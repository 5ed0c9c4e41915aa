import type { Key, Store } from '../../store/store.js';
import { bucketOfTable, DUE, openTablesKey, playerTablesKey } from '../keys.js';
import { readMembers } from '../stored.js';
import { isClosed, peopleAt, type Table } from '../table.js';

/** Whose lists a table is on. */
export interface Listing {
  readonly users: string[];
  readonly open: boolean;
}

export const UNLISTED: Listing = { users: [], open: false };

/** Everyone of whom the table holds anything, since erasing finds a person's tables by their list. */
export function listingOf(table: Table): Listing {
  const people = [...peopleAt(table), ...table.departed.map(({ person }) => person)];
  const users = [
    ...people.map(({ id }) => id),
    ...(table.invited ?? []),
    ...(table.makerId ? [table.makerId] : []),
  ];
  return { users: [...new Set(users)].sort(), open: !isClosed(table) };
}

/** A null score takes the member out. */
export async function rank(store: Store, { bucket, name }: Key, member: string, score: number | null) {
  await store.commit(
    bucket,
    [],
    [score === null ? { op: 'unrank', name, member } : { op: 'rank', name, member, score }],
  );
}

/** Safe to repeat. */
export async function relist(store: Store, table: Table, before: Listing, after: Listing): Promise<void> {
  const score = after.open ? 0 : 1;
  const users = new Set([...before.users, ...after.users]);
  await Promise.all([
    rank(store, openTablesKey(table.place.serverId), table.id, after.open ? 0 : null),
    ...[...users].map((id) =>
      rank(store, playerTablesKey(id), table.id, after.users.includes(id) ? score : null),
    ),
  ]);
}

export function openTableIds(store: Store, userId: string): Promise<string[]> {
  return readMembers(store, playerTablesKey(userId), 0);
}

export function makeDue(store: Store, tableId: string, time: number): Promise<void> {
  return rank(store, { bucket: bucketOfTable(tableId), name: DUE }, tableId, time);
}
