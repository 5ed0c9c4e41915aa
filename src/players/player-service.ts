import type { PuzzleDay } from '../games/puzzle.js';
import { chunks } from '../lists.js';
import { ok, type Result, unwrap } from '../result.js';
import { eraseFromBans } from '../servers/bans.js';
import { readMembers, readRanking } from '../store/rankings.js';
import type { Store } from '../store/store.js';
import { nullIfUnreadable } from '../store/stored-kind.js';
import type { PersonActor } from '../tables/actors.js';
import { eraseActor, noteAbsence } from '../tables/rules/personal.js';
import { makeDue } from '../tables/storage/table-repository.js';
import { type StartedTable, seatOf, type Table } from '../tables/table.js';
import type { TableService } from '../tables/table-service.js';
import { markErasedNow } from './erasures.js';
import {
  leaderboardKey,
  playerPuzzlesKey,
  playerStandingsKey,
  playerTablesKey,
  profileKey,
  standingKey,
} from './keys.js';
import { LIST_SCORES } from './lists.js';
import { isPastGameOf } from './past-games.js';
import { type Profile, updateProfile } from './profile.js';
import {
  NO_PUZZLES,
  type PuzzleEvent,
  type PuzzleRecord,
  puzzlesKind,
  recordAfter,
} from './puzzle-record.js';
import { type RatingChange, readLeaders, readRatingChanges, readStanding, type Standing } from './ratings.js';

/** Between two batches, other requests get their turn. */
const TABLES_AT_ONCE = 20;

export interface PlayerServiceOptions {
  readonly store: Store;
  readonly tables: TableService;
  /** Has the table worker look at a table now. */
  wake(tableId: string): void;
}

/** What is kept about a person apart from any one table: settings, results, puzzles, and the list of their tables. */
export class PlayerService {
  constructor(private readonly options: PlayerServiceOptions) {}

  /** The tables at which a person has a seat. `exceptId` is one that the caller has no need of. */
  async tablesOf(userId: string, which: keyof typeof LIST_SCORES, exceptId?: string): Promise<Table[]> {
    const score = LIST_SCORES[which];
    const listed = await readRanking(this.options.store, playerTablesKey(userId), score);
    const ids = listed.flatMap((each) =>
      each.score === score && each.member !== exceptId ? each.member : [],
    );
    return (await this.options.tables.loadAll(ids)).filter((table) => seatOf(table, userId) !== null);
  }

  /** The newest first. */
  async pastGamesOf(userId: string): Promise<StartedTable[]> {
    const games: StartedTable[] = [];
    for await (const batch of this.#pastGames(userId)) games.push(...batch);
    return games.sort(
      (one, other) => other.changedAt - one.changedAt || (other.number ?? 0) - (one.number ?? 0),
    );
  }

  async hasPastGames(userId: string): Promise<boolean> {
    for await (const batch of this.#pastGames(userId)) if (batch.length > 0) return true;
    return false;
  }

  /** It also reads the tables that are listed as open, because one that has just closed is still listed so for a moment. */
  async *#pastGames(userId: string): AsyncGenerator<StartedTable[]> {
    const { store, tables } = this.options;
    const closedFirst = (await readMembers(store, playerTablesKey(userId))).reverse();
    for (const ids of chunks(closedFirst, TABLES_AT_ONCE))
      yield (await tables.loadAll(ids)).filter((table) => isPastGameOf(table, userId));
  }

  saveProfile(userId: string, edit: (profile: Profile) => Result<Profile>): Promise<Result<Profile>> {
    return updateProfile(this.options.store, userId, edit);
  }

  /** Deadlines depend on a player's settings, so after a change their tables must work them out again. */
  async reschedule(userId: string): Promise<void> {
    const { store, wake } = this.options;
    const ids = await readMembers(store, playerTablesKey(userId), LIST_SCORES.open);
    await Promise.all(ids.map((id) => makeDue(store, id)));
    for (const id of ids) wake(id);
  }

  /** Has each of the actor's tables say that they are away, or back. */
  async announceAbsence(actor: PersonActor): Promise<void> {
    for (const table of await this.tablesOf(actor.person.id, 'open'))
      await this.options.tables.submit(table, actor, noteAbsence);
  }

  ratingChanges(table: StartedTable): Promise<Map<string, RatingChange>> {
    return readRatingChanges(this.options.store, table);
  }

  standing(serverId: string, game: string, userId: string): Promise<Standing | null> {
    return readStanding(this.options.store, serverId, game, userId);
  }

  /** Best first. */
  leaders(serverId: string, game: string, count: number): Promise<(Standing & { userId: string })[]> {
    return readLeaders(this.options.store, serverId, game, count);
  }

  async puzzles(userId: string, game: string): Promise<PuzzleRecord> {
    const stored = await puzzlesKind
      .read(this.options.store, playerPuzzlesKey(userId))
      .catch(nullIfUnreadable('damaged'));
    return stored?.games[game] ?? NO_PUZZLES;
  }

  async notePuzzle(userId: string, game: string, day: PuzzleDay, event: PuzzleEvent): Promise<PuzzleRecord> {
    const saved = await puzzlesKind.update(this.options.store, playerPuzzlesKey(userId), (old) =>
      ok({ games: { ...old?.games, [game]: recordAfter(old?.games[game] ?? NO_PUZZLES, day, event) } }),
    );
    return unwrap(saved).games[game] ?? NO_PUZZLES;
  }

  /** Erases all that is stored about the actor, and leaves the mark by which a restore knows to do it again. */
  async erase(actor: PersonActor, now: number): Promise<void> {
    await this.deleteDataOf(actor);
    await markErasedNow(this.options.store, actor.person.id, now);
  }

  /** The actor's own lists go last, so an interrupted run can be repeated. */
  async deleteDataOf(actor: PersonActor): Promise<void> {
    const { store, tables } = this.options;
    const { id } = actor.person;
    for (const table of await tables.loadAll(await readMembers(store, playerTablesKey(id)))) {
      await tables.submit(table, actor, eraseActor);
    }
    for (const member of await readMembers(store, playerStandingsKey(id))) {
      const [serverId = '', game = ''] = member.split(':');
      const { bucket, name } = standingKey(serverId, game, id);
      await store.commit(
        bucket,
        [],
        [
          { op: 'remove', name },
          { op: 'unrank', name: leaderboardKey(serverId, game).name, member: id },
        ],
      );
    }
    await eraseFromBans(store, id);
    const own = [profileKey(id), playerTablesKey(id), playerStandingsKey(id), playerPuzzlesKey(id)];
    await store.commit(
      profileKey(id).bucket,
      [],
      own.map(({ name }) => ({ op: 'remove', name })),
    );
  }
}
