import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from '../games/chance.js';
import type { Game, GameTypes } from '../games/game.js';
import { ok, type Result, refuse } from '../result.js';
import { type Expectation, type Store, StoreDown, type Write } from '../store/store.js';
import { Change, type Operation } from './change.js';
import { bucketOfTable, channelKey, isTableId, openTablesKey, tableNames } from './keys.js';
import { MAX_OPEN_TABLES, MINUTE } from './limits.js';
import { forgiving, readText } from './stored.js';
import { copyOf, decodeTable, isClosed, type Table } from './table.js';
import { settle } from './turns.js';

const REQUESTS_REMEMBERED = 24;
/** An interaction can be answered for 15 minutes. */
const PATIENCE = 12 * MINUTE;

export interface Changed {
  readonly table: Table;
  readonly played: readonly GameTypes['event'][];
  /** This request had already been committed. */
  readonly repeated: boolean;
}

export interface TablesOptions {
  readonly store: Store;
  readonly games: readonly Game[];
  readonly chance: Chance;
  now(): number;
  /** Told of each commit; `needsCourier` if it left work due. */
  onCommit(id: string, needsCourier: boolean): void;
  /** Ends the wait for a store that went away in the middle of a commit. */
  readonly stopping: AbortSignal;
}

/** Loads tables, and changes them by compare-and-set. */
export class Tables {
  constructor(private readonly options: TablesOptions) {}

  async load(id: string): Promise<Table | null> {
    return (await this.loadWithText(id))?.table ?? null;
  }

  /** The text is what a commit must expect, to be sure that the table has not changed since. */
  async loadWithText(id: string): Promise<{ table: Table; text: string } | null> {
    if (!isTableId(id)) return null;
    const name = tableNames(id).table;
    const text = await readText(this.options.store, { bucket: bucketOfTable(id), name });
    return text === null ? null : { table: decodeTable(text, name, this.options.games), text };
  }

  /** Leaves out tables that are gone or unreadable, so that one cannot spoil a list. */
  async loadAll(ids: readonly string[]): Promise<Table[]> {
    const loaded = ids.map((id) => this.load(id).catch(forgiving('damaged', 'newer')));
    return (await Promise.all(loaded)).filter((table) => table !== null);
  }

  /** The channel's latest table, open or closed. */
  async inChannel(channelId: string): Promise<Table | null> {
    const id = await readText(this.options.store, channelKey(channelId));
    return id === null ? null : this.load(id);
  }

  /** `requestId` is null for the table's own work, whose operations check that they are still due. */
  update(id: string, requestId: string | null, operation: Operation): Promise<Result<Changed>> {
    return this.#untilKnown(requestId, async () => {
      const loaded = await this.loadWithText(id);
      if (!loaded) return refuse('table-gone');
      const expected = [{ name: tableNames(id).table, value: loaded.text }];
      return (
        repeatOf(loaded.table, requestId) ?? this.#commit(loaded.table, requestId, operation, expected, [])
      );
    });
  }

  /** Puts a new table in its channel, unless an open one is there. */
  create(table: Table, requestId: string, operation: Operation): Promise<Result<Changed>> {
    const { store } = this.options;
    const key = channelKey(table.place.channelId);
    return this.#untilKnown(requestId, async () => {
      const currentId = await readText(store, key);
      const current = await this.load(currentId ?? '').catch(forgiving('damaged'));
      const repeat = current && repeatOf(current, requestId);
      if (repeat) return repeat;
      if (current && !isClosed(current)) return refuse('table-channel-busy');
      const open = await store.lowest(openTablesKey(table.place.serverId), 0, MAX_OPEN_TABLES);
      if (open.length >= MAX_OPEN_TABLES) return refuse('table-server-full', { limit: MAX_OPEN_TABLES });
      const claim: Write = { op: 'put', name: key.name, value: table.id };
      const expected = [{ name: key.name, value: currentId }];
      return this.#commit(copyOf(table), requestId, operation, expected, [claim]);
    });
  }

  /** Gives null if another commit came first. */
  async #commit(
    table: Table,
    requestId: string | null,
    operation: Operation,
    expected: Expectation[],
    alongside: Write[],
  ): Promise<Result<Changed> | null> {
    const { store, chance, now, onCommit } = this.options;
    const change = new Change(table, now(), chance);
    const outcome = operation(change);
    if (!outcome.ok) return outcome;
    settle(change);
    table.revision++;
    table.changedAt = change.now;
    if (requestId) table.requests = [...table.requests, requestId].slice(-REQUESTS_REMEMBERED);
    if (!(await store.commit(bucketOfTable(table.id), expected, [...change.writes(), ...alongside])))
      return null;
    onCommit(table.id, change.needsCourier);
    return ok({ table, played: change.played, repeated: false });
  }

  /**
   * Tries until the attempt wins or is refused. Once a commit has gone unanswered, "not saved" could
   * be a lie, so it goes on until the store says which it was.
   */
  async #untilKnown(requestId: string | null, attempt: () => Promise<Result<Changed> | null>) {
    const giveUpAt = performance.now() + PATIENCE;
    for (let uncertain = false; ; ) {
      try {
        const outcome = await attempt();
        if (outcome) return outcome;
      } catch (error) {
        if (!(error instanceof StoreDown)) throw error;
        uncertain ||= error.uncertain;
        const waits =
          uncertain && requestId && !this.options.stopping.aborted && performance.now() < giveUpAt;
        if (!waits) throw new StoreDown(uncertain, { cause: error.cause });
        await sleep(250);
      }
    }
  }
}

function repeatOf(table: Table, requestId: string | null): Result<Changed> | null {
  return requestId && table.requests.includes(requestId) ? ok({ table, played: [], repeated: true }) : null;
}
