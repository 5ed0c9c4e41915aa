import { secureChance } from '../games/chance.js';
import type { TableGame } from '../games/game.js';
import { chunks } from '../lists.js';
import type { Store } from '../store/store.js';
import { SYSTEM } from '../tables/intents.js';
import { listingOf, relist, UNLISTED } from '../tables/players/lists.js';
import { isTableList, tableAt } from '../tables/storage/keys.js';
import { nullIfUnreadable } from '../tables/storage/stored-kind.js';
import { TableRepository } from '../tables/storage/table-repository.js';
import { TableService } from '../tables/table-service.js';
import { clear, fill } from './fill.js';
import type { Entry } from './format.js';

const TABLES_AT_ONCE = 64;

export interface RestoreOptions {
  readonly store: Store;
  readonly games: readonly TableGame[];
  now(): number;
}

/** Replaces all that a store holds with a backup. No bot may be running. */
export async function restoreBackup(
  { store, games, now }: RestoreOptions,
  entries: AsyncIterable<Entry>,
): Promise<void> {
  const repository = new TableRepository(store, games);
  const tables = new TableService({ store, repository, chance: secureChance, now });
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
      if (!isTableList(entry) || content.kind !== 'ranking') yield entry;
      else
        yield {
          ...entry,
          content: { ...content, members: content.members.filter(({ member }) => unreadable.has(member)) },
        };
    }
  }

  await clear(store);
  await fill(store, withoutLists());
  for (const ids of chunks([...readable], TABLES_AT_ONCE)) {
    const restored = (await tables.loadAll(ids)).map(async (table) => {
      await relist(store, table, UNLISTED, listingOf(table));
      // A closed table refuses this, and has nothing to say.
      await tables.submit(table, SYSTEM, { type: 'restore' });
    });
    await Promise.all(restored);
  }
}
