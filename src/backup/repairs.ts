// What a restore and a store that has gone back both need.
import { secureChance } from '../games/chance.js';
import type { TableGame } from '../games/game.js';
import { type Erasures, erasureFingerprint, markErased, readErasures } from '../players/erasures.js';
import { playerBansKey, playerStandingsKey } from '../players/keys.js';
import { listingOf, relist, UNLISTED } from '../players/lists.js';
import { PlayerService } from '../players/player-service.js';
import { readBans } from '../servers/bans.js';
import { banListKey, parseServerKey } from '../servers/keys.js';
import { rank } from '../store/rankings.js';
import type { Key, Store } from '../store/store.js';
import { tableAt } from '../tables/storage/keys.js';
import { TableRepository } from '../tables/storage/table-repository.js';
import { TableService } from '../tables/table-service.js';
import { TournamentRepository } from '../tournaments/storage/repository.js';
import { TournamentService } from '../tournaments/tournament-service.js';
import type { Journal } from './journal.js';

export interface RepairOptions {
  readonly store: Store;
  readonly journal: Journal;
  readonly games: readonly TableGame[];
  now(): number;
}

/** The bot's own services with no worker. What they leave to be done is found in the store. */
export function servicesOver({ store, games, now }: Pick<RepairOptions, 'store' | 'games' | 'now'>) {
  const wake = () => {};
  const chance = secureChance;
  const repository = new TableRepository(store, games);
  const tables = new TableService({ store, repository, chance, now });
  const players = new PlayerService({ store, tables, wake });
  const tournaments = new TournamentService({
    repository: new TournamentRepository(store, wake),
    tables,
    chance,
    now,
  });
  return { repository, tables, players, tournaments };
}

/** Puts a standing on its player's list, by which erasing finds it. Any other key is left alone. */
export async function listStanding(store: Store, key: Key): Promise<void> {
  const { serverId, game, userId } = parseServerKey(key) ?? {};
  if (userId) await rank(store, playerStandingsKey(userId), `${serverId}:${game}`, 0);
}

/** Gives the ids that have these fingerprints. It mends their lists too, which may be from after the erasure. */
async function findPeople(options: RepairOptions, erasures: Erasures): Promise<Set<string>> {
  const { store } = options;
  const { tables } = servicesOver(options);
  const found = new Set<string>();
  function findAmong(ids: readonly string[]): string[] {
    const erased = ids.filter((id) => erasures.has(erasureFingerprint(id)));
    for (const id of erased) found.add(id);
    return erased;
  }
  for await (const key of store.keys()) {
    const tableId = tableAt(key);
    const { serverId = '' } = parseServerKey(key) ?? {};
    if (tableId !== null) {
      for (const table of await tables.loadAll([tableId]))
        if (findAmong(listingOf(table).users).length > 0)
          await relist(store, table, UNLISTED, listingOf(table));
    } else if (key.name === banListKey(serverId).name) {
      const banned = (await readBans(store, serverId)).flatMap(({ userId }) => userId ?? []);
      for (const id of findAmong(banned)) await rank(store, playerBansKey(id), serverId, 0);
    } else if (findAmong(key.name.split(':')).length > 0) await listStanding(store, key);
  }
  return found;
}

/** Erases again those whose erasure is in the journal, and is later than the store's data. Gives how many it found. */
export async function repeatErasures(options: RepairOptions): Promise<number> {
  const { store, journal } = options;
  const known = [...journal.erasures];
  const done = await readErasures(store);
  journal.noteErasures(done);
  const undone = new Map(known.filter(([fingerprint, time]) => time > (done.get(fingerprint) ?? 0)));
  if (undone.size === 0) return 0;

  const { players, tournaments } = servicesOver(options);
  const people = await findPeople(options, undone);
  for (const id of people) {
    await tournaments.erase(id);
    const person = { id, name: '', handle: '' };
    await players.deleteDataOf({ role: 'player', person, language: 'en', serverId: null });
  }
  await markErased(store, undone);
  return people.size;
}
