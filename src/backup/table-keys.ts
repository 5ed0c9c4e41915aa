import type { Key } from '../store/store.js';
import { bucketOfTable, isTableId, tableNames } from '../tables/storage/keys.js';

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
