import { randomInt } from 'node:crypto';
import { range } from '../../lists.js';
import { BUCKETS, bucketOf, type Key, keyOf } from '../../store/store.js';
import type { JobKind } from '../../worker/jobs.js';

/** Each table is a job, which runs the table's handlers and its scheduler. */
export const TABLE_JOBS: JobKind = {
  name: 'table',
  buckets: range(BUCKETS),
  due: 'due',
  deadLetters: 'aside',
  bucketOf: bucketOfTable,
};

/** An id starts with its channel's bucket, so that a button in a DM is enough to find the table. */
export function newTableId(channelId: string): string {
  const unique = randomInt(36 ** 9).toString(36);
  return bucketOf(channelId).toString(36).padStart(2, '0') + unique.padStart(9, '0');
}

export function bucketOfTable(id: string): number {
  return Number.parseInt(id.slice(0, 2), 36);
}

export function isTableId(text: string): boolean {
  return /^[0-9a-z]{11}$/.test(text) && bucketOfTable(text) < BUCKETS;
}

/** All that is stored of one table. These share a bucket, and only make sense as of one moment. */
export function tableNames(id: string) {
  return {
    table: `table:${id}`,
    start: `table:${id}:start`,
    log: `table:${id}:log`,
    outbox: `table:${id}:outbox`,
    delivery: `table:${id}:delivery`,
  };
}

export function tableKey(id: string, part: keyof ReturnType<typeof tableNames>): Key {
  return { bucket: bucketOfTable(id), name: tableNames(id)[part] };
}

/** Holds the id of the channel's latest table, and is in that table's bucket. */
export const channelKey = (channelId: string) => keyOf('channel', channelId);
/** Whether a key is a player's or a server's list of tables. */
export const isTableList = ({ name }: Key) => /^(player|server):[^:]+:tables$/.test(name);

/** The table of which this key is a part, if it is one. */
export function ownerOf({ bucket, name }: Key): string | null {
  const [, id = ''] = name.split(':');
  return isTableId(id) && bucketOfTable(id) === bucket && Object.values(tableNames(id)).includes(name)
    ? id
    : null;
}

/** The table's id, if this key holds a table itself and not one of its parts. */
export function tableAt(key: Key): string | null {
  const id = ownerOf(key);
  return id !== null && key.name === tableNames(id).table ? id : null;
}
