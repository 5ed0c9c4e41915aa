import type { Store } from '../../store/store.js';
import { leaderboardKey, playerStandingsKey, playerTablesKey, profileKey, standingKey } from '../keys.js';
import { erasePerson } from '../seats.js';
import { readMembers } from '../stored.js';
import type { Tables } from '../tables.js';

/** Erases all that is stored about a person. Their own lists go last, so an interrupted run can be repeated. */
export async function erasePlayer(store: Store, tables: Tables, userId: string): Promise<void> {
  for (const { id } of await tables.loadAll(await readMembers(store, playerTablesKey(userId)))) {
    await tables.update(id, null, (change) => erasePerson(change, userId));
  }
  for (const member of await readMembers(store, playerStandingsKey(userId))) {
    const [serverId = '', game = ''] = member.split(':');
    const { bucket, name } = standingKey(serverId, game, userId);
    await store.commit(
      bucket,
      [],
      [
        { op: 'remove', name },
        { op: 'unrank', name: leaderboardKey(serverId, game).name, member: userId },
      ],
    );
  }
  const own = [profileKey(userId), playerTablesKey(userId), playerStandingsKey(userId)];
  await store.commit(
    profileKey(userId).bucket,
    [],
    own.map(({ name }) => ({ op: 'remove', name })),
  );
}
