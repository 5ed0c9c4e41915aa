import type { Logger } from 'pino';
import type { Heartbeat } from '../clocks/heartbeat.js';
import { playerStandingsKey } from '../players/keys.js';
import { rank, readRanking } from '../store/rankings.js';
import type { Key, Store } from '../store/store.js';
import { nullIfUnreadable } from '../store/stored-kind.js';
import { REMOVED_SERVER_DAYS } from '../tables/limits.js';
import { expiryHeldUntil } from '../tables/scheduler/expiry.js';
import { tableAt } from '../tables/storage/keys.js';
import type { TableRepository } from '../tables/storage/table-repository.js';
import { DAY, HOUR, MINUTE } from '../time-units.js';
import { parseServerKey, REMOVED_SERVERS } from './keys.js';

/** By then the gateway has said which servers the bot is in, and the work of a restart is done. */
const FIRST_CHECK_AFTER = 10 * MINUTE;
/** A check lists every key, so it is rare. */
const CHECK_INTERVAL = 6 * HOUR;

export interface RemovedServersOptions {
  readonly store: Store;
  readonly repository: TableRepository;
  readonly heartbeat: Heartbeat;
  readonly log: Logger;
  now(): number;
  /** Null if this process cannot tell, as for a server on another shard. */
  isInServer(serverId: string): boolean | null;
}

/** Deletes all that is stored about a server, 90 days after the bot was removed from it. */
export class RemovedServers {
  #checkAt: number;

  constructor(private readonly options: RemovedServersOptions) {
    this.#checkAt = options.now() + FIRST_CHECK_AFTER;
  }

  /** Call this often. It touches the store only when a check is due. */
  async tick(): Promise<void> {
    const { now } = this.options;
    if (this.#checkAt > now()) return;
    this.#checkAt = now() + HOUR;
    this.#checkAt = Math.min(await this.#check(), now() + CHECK_INTERVAL);
  }

  /** Gives the time of the next deletion. */
  async #check(): Promise<number> {
    const { store, heartbeat, now, isInServer } = this.options;
    const removedAt = new Map(
      (await readRanking(store, REMOVED_SERVERS)).map(({ member, score }) => [member, score]),
    );
    const serverIds = new Set(removedAt.keys());
    for await (const key of store.keys()) {
      const { serverId } = parseServerKey(key) ?? {};
      if (serverId) serverIds.add(serverId);
    }

    const expired = new Set<string>();
    let next = Number.POSITIVE_INFINITY;
    for (const serverId of serverIds) {
      const isIn = isInServer(serverId);
      const since = removedAt.get(serverId);
      if (isIn && since !== undefined) await rank(store, REMOVED_SERVERS, serverId, null);
      if (isIn !== false) continue;
      if (since === undefined) await rank(store, REMOVED_SERVERS, serverId, now());
      const heldUntil = expiryHeldUntil(await heartbeat.uptimeOf(serverId), now());
      const dueAt = Math.max((since ?? now()) + REMOVED_SERVER_DAYS * DAY, heldUntil);
      if (dueAt <= now()) expired.add(serverId);
      else next = Math.min(next, dueAt);
    }
    if (expired.size > 0) await this.#delete(expired);
    return next;
  }

  async #delete(serverIds: ReadonlySet<string>): Promise<void> {
    const { store, log } = this.options;
    for await (const key of store.keys()) {
      const tableId = tableAt(key);
      await (tableId ? this.#deleteTable(tableId, serverIds) : this.#deleteServerKey(key, serverIds));
    }
    // A server's mark goes last, so a run that is cut off is repeated.
    for (const serverId of serverIds) {
      await rank(store, REMOVED_SERVERS, serverId, null);
      log.info({ server: serverId }, 'Deleted the data of a server that removed the bot');
    }
  }

  async #deleteTable(id: string, serverIds: ReadonlySet<string>): Promise<void> {
    const { repository } = this.options;
    for (;;) {
      const table = await repository.load(id).catch(nullIfUnreadable('damaged', 'newer'));
      if (!table || !serverIds.has(table.place.serverId ?? '') || (await repository.delete(table))) return;
    }
  }

  async #deleteServerKey(key: Key, serverIds: ReadonlySet<string>): Promise<void> {
    const { store } = this.options;
    const { serverId = '', game, userId } = parseServerKey(key) ?? {};
    if (!serverIds.has(serverId)) return;
    if (userId) await rank(store, playerStandingsKey(userId), `${serverId}:${game}`, null);
    await store.commit(key.bucket, [], [{ op: 'remove', name: key.name }]);
  }
}
