import { z } from 'zod';
import type { Store } from '../../store/store.js';
import { banKey } from '../storage/keys.js';
import { StoredKind } from '../storage/stored-kind.js';

/** A ban is its key, and holds nothing more. */
const banKind = new StoredKind(z.object({}));

export async function bannedAmong(
  store: Store,
  serverId: string,
  userIds: readonly string[],
): Promise<Set<string>> {
  const keys = userIds.map((id) => banKey(serverId, id));
  const found = keys[0]
    ? await store.read(
        keys[0].bucket,
        keys.map(({ name }) => name),
      )
    : [];
  return new Set(userIds.filter((_, index) => found[index]));
}

export async function setBanned(
  store: Store,
  serverId: string,
  userId: string,
  isBanned: boolean,
): Promise<void> {
  const { bucket, name } = banKey(serverId, userId);
  await store.commit(bucket, [], [isBanned ? banKind.put(name, {}) : { op: 'remove', name }]);
}
