import { chunks } from '../lists.js';
import { readErasures } from '../players/erasures.js';
import { listingOf, relist, UNLISTED } from '../players/lists.js';
import { parseServerKey } from '../servers/keys.js';
import { rank, readMembers } from '../store/rankings.js';
import type { Key } from '../store/store.js';
import { nullIfUnreadable } from '../store/stored-kind.js';
import { SYSTEM } from '../tables/actors.js';
import { announceRestore } from '../tables/rules/automatic.js';
import { isTableList, tableAt } from '../tables/storage/keys.js';
import { BUCKET, TOURNAMENT_JOBS } from '../tournaments/storage/keys.js';
import { clear, fill, RESTORING } from './fill.js';
import type { Entry } from './format.js';
import { listStanding, type RepairOptions, repeatErasures, servicesOver } from './repairs.js';

const TABLES_AT_ONCE = 64;

/** Replaces all that a store holds with a backup, and erases again whoever was erased since. No bot may be running. */
export async function restoreBackup(options: RepairOptions, entries: AsyncIterable<Entry>): Promise<void> {
  const { store, journal } = options;
  const { repository, tables } = servicesOver(options);
  const standings: Key[] = [];
  const readable = new Set<string>();
  const unreadable = new Set<string>();

  function canRead(id: string, { content }: Entry): boolean {
    try {
      return content.kind === 'text' && Boolean(repository.decode(id, content.value));
    } catch (error) {
      return nullIfUnreadable('damaged', 'newer')(error) ?? false;
    }
  }

  // A backup has its lists from a later moment than its tables, so the lists are rebuilt from the tables.
  // Only a table that cannot be read keeps its places. Tables come first in a backup.
  async function* withoutLists(): AsyncGenerator<Entry> {
    for await (const entry of entries) {
      const id = tableAt(entry);
      const { content } = entry;
      if (id !== null) (canRead(id, entry) ? readable : unreadable).add(id);
      if (parseServerKey(entry)?.userId) standings.push({ bucket: entry.bucket, name: entry.name });
      if (!isTableList(entry) || content.kind !== 'ranking') yield entry;
      else
        yield {
          ...entry,
          content: { ...content, members: content.members.filter(({ member }) => unreadable.has(member)) },
        };
    }
  }

  // The erasures are noted first, so that a restore that is cut off and repeated still knows of them.
  journal.noteErasures(await readErasures(store));
  journal.forgetTables();
  await journal.flush();
  await store.commit(
    RESTORING.bucket,
    [],
    [{ op: 'put', name: RESTORING.name, value: String(options.now()) }],
  );
  await clear(store);
  await fill(store, withoutLists());
  for (const keys of chunks(standings, TABLES_AT_ONCE))
    await Promise.all(keys.map((key) => listStanding(store, key)));
  await repeatErasures(options);
  for (const ids of chunks([...readable], TABLES_AT_ONCE)) {
    const restored = (await tables.loadAll(ids)).map(async (table) => {
      await relist(store, table, UNLISTED, listingOf(table));
      // A closed table refuses this, and has nothing to say.
      await tables.submit(table, SYSTEM, announceRestore);
    });
    await Promise.all(restored);
  }
  // A tournament is saved at another moment than its tables, so each looks at them again.
  const tournaments = { bucket: BUCKET, name: TOURNAMENT_JOBS.due };
  for (const ref of await readMembers(store, tournaments)) await rank(store, tournaments, ref, 0);
  await store.commit(RESTORING.bucket, [], [{ op: 'remove', name: RESTORING.name }]);
  await journal.flush();
}
