import type { Place } from '../src/chat/request.js';
import { at, range } from '../src/lists.js';
import { playerTablesKey } from '../src/players/keys.js';
import type { Write } from '../src/store/store.js';
import { bucketOfTable, channelKey, newTableId, TABLE_JOBS, tableNames } from '../src/tables/storage/keys.js';
import { DAY } from '../src/time-units.js';
import type { HeadlessApp } from './headless-app.js';

let lastId = 1_300_000_000_000_000_000n;
const newId = () => String(++lastId);

export async function startGame(headless: HeadlessApp, players = 2): Promise<Place> {
  const place = { serverId: newId(), serverName: 'Harbour', channelId: newId(), channelName: 'board-games' };
  await headless.startGame(
    place,
    range(players).map((seat) => ({ id: newId(), name: `Player ${seat + 1}` })),
  );
  await headless.app.idle();
  return place;
}

/** Stores copies of a table under new ids, each with its channel, timer and players' lists. */
export async function copyTable({ store, table }: HeadlessApp, place: Place, count: number): Promise<void> {
  const { id, players } = await table(place.channelId);
  const names = Object.values(tableNames(id));
  const contents = await store.snapshot(bucketOfTable(id), names);
  async function storeCopy() {
    const channelId = newId();
    const copy = newTableId(channelId);
    const writes = contents.flatMap((content, index): Write[] => {
      const name = at(names, index).replace(id, copy);
      if (content?.kind === 'list') return [{ op: 'append', name, values: content.values }];
      return content?.kind === 'text' ? [{ op: 'put', name, value: content.value.replaceAll(id, copy) }] : [];
    });
    writes.push({ op: 'put', name: channelKey(channelId).name, value: copy });
    writes.push({ op: 'rank', name: TABLE_JOBS.due, member: copy, score: Date.now() + DAY });
    await store.commit(bucketOfTable(copy), [], writes);
    for (const { bucket, name } of players.map(() => playerTablesKey(newId()))) {
      await store.commit(bucket, [], [{ op: 'rank', name, member: copy, score: 0 }]);
    }
  }
  for (let made = 0; made < count; made += 100) await Promise.all(range(100).map(storeCopy));
}
