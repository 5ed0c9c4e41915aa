import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from '../games/chance.js';
import type { GameTypes } from '../games/game.js';
import { readRecord, replay, type WrittenRecord } from '../games/record.js';
import { andThen, done, ok, type Refused, type Result, refuse } from '../result.js';
import { type Store, StoreDown } from '../store/store.js';
import type { ReadCache } from './clocks/read-cache.js';
import { timingOf } from './clocks/timing.js';
import type { Actor, GameIntent, Intent, OpenIntent } from './intents.js';
import { MAX_OPEN_TABLES, MINUTE, REQUESTS_REMEMBERED } from './limits.js';
import { applyIntent } from './operations/apply-intent.js';
import { Change } from './operations/change.js';
import { openTable, placeOf } from './operations/opening.js';
import { settle } from './operations/turns.js';
import { checkMayShowRecord } from './permissions.js';
import { decodeHandlerState } from './storage/handler-state.js';
import { openTablesKey, tableKey } from './storage/keys.js';
import { loadRecord, readTurns } from './storage/log.js';
import { nullIfUnreadable, readText } from './storage/stored-kind.js';
import { leavesWork, type TableRepository } from './storage/table-repository.js';
import { awaitedPerson, isClosed, type SeenTurn, type StartedTable, type Table } from './table.js';

/** An interaction can be answered for 15 minutes. */
const LONGEST_WAIT_FOR_STORE = 12 * MINUTE;

export interface Accepted {
  readonly ok: true;
  readonly table: Table;
  /** This request had already been committed, so nothing was done now. */
  readonly repeated: boolean;
  /** For a move: what it meant, and its events with what only the mover may know. */
  readonly gameIntent: GameIntent | null;
  readonly played: readonly GameTypes['event'][];
}

/** A refusal comes with the table that caused it, as it was last read. */
export type Outcome = Accepted | (Refused & { readonly table: Table | null });

export interface TableServiceOptions {
  readonly store: Store;
  readonly repository: TableRepository;
  readonly chance: Chance;
  now(): number;
  /** Called after each commit. `hasWork` if it left something for the table worker. */
  onCommit?(id: string, hasWork: boolean): void;
  /** Ends the wait for a store that went away in the middle of a commit. */
  readonly stopping?: AbortSignal;
}

function accepted(table: Table, { gameIntent, played }: Change): Accepted {
  return { ok: true, table, repeated: false, gameIntent, played };
}

function repeatAt(table: Table | null, requestId: string | undefined): Accepted | null {
  const isRepeat = requestId !== undefined && table?.requests.includes(requestId);
  return table && isRepeat ? { ok: true, table, repeated: true, gameIntent: null, played: [] } : null;
}

function copyOf({ game, ...data }: Table): Table {
  return { ...structuredClone(data), game };
}

/** The only way to change a table. It decides what is allowed, what is stale and what is a repeat. */
export class TableService {
  constructor(private readonly options: TableServiceOptions) {}

  load(id: string): Promise<Table | null> {
    return this.options.repository.load(id);
  }

  /** Leaves out tables that are gone or unreadable, so that one of them cannot spoil a list. */
  async loadAll(ids: readonly string[]): Promise<Table[]> {
    const loaded = ids.map((id) => this.load(id).catch(nullIfUnreadable('damaged', 'newer')));
    return (await Promise.all(loaded)).filter((table) => table !== null);
  }

  /** The channel's latest table, open or closed. */
  async inChannel(channelId: string): Promise<Table | null> {
    return this.load((await this.options.repository.latestIdIn(channelId)) ?? '');
  }

  turns(table: StartedTable, from: number, to: number): Promise<SeenTurn[]> {
    return readTurns(this.options.store, table, from, to);
  }

  /** What the channel saw after that many turns. Null if a rule has been corrected since, so that they do not replay. */
  async viewAfter(table: StartedTable, turns: number): Promise<GameTypes['view'] | null> {
    const names = table.players.map(() => '');
    const record = readRecord(await loadRecord(this.options.store, table, names, turns), [table.game]);
    const played = record.ok ? replay(record.value, this.options.chance) : record;
    return played.ok ? table.game.view(played.position, null) : null;
  }

  /** `players` are the names to write in the record. */
  async record(table: Table, players: string[]): Promise<Result<WrittenRecord>> {
    const closed = checkMayShowRecord(table);
    return closed.ok ? ok(await loadRecord(this.options.store, closed.value, players)) : closed;
  }

  /** Null unless a clock is running. */
  async deadline(table: Table, reads: ReadCache): Promise<number | null> {
    if (table.turnTime === null || !awaitedPerson(table)) return null;
    const state = decodeHandlerState(
      table,
      await readText(this.options.store, tableKey(table.id, 'delivery')),
    );
    return (await timingOf(table, state.toldAt, reads))?.deadline ?? null;
  }

  /** Says whether an intent would be accepted, and changes nothing. */
  preview(table: Table, actor: Actor, intent: Intent): Result<void> {
    return andThen(applyIntent(copyOf(table), actor, intent, this.#newChange()), () => done);
  }

  /**
   * Carries out an intent on a table that the caller has loaded. The table is read again only if it has
   * changed since. An intent that is submitted twice with one `requestId` is carried out once.
   */
  submit(loaded: Table, actor: Actor, intent: Intent, requestId?: string): Promise<Outcome> {
    return this.#untilKnown(requestId, async (isRetry) => {
      const before = isRetry ? await this.load(loaded.id) : loaded;
      if (!before) return { ...refuse('table-gone'), table: null };
      const repeat = repeatAt(before, requestId);
      if (repeat) return repeat;

      const change = this.#newChange();
      const applied = applyIntent(copyOf(before), actor, intent, change);
      if (!applied.ok) return { ...applied, table: before };
      if (change.gameIntent && 'draft' in change.gameIntent) return accepted(before, change);
      const after = applied.value;
      settle(after, change);
      // Erasing oneself is not activity at the table, so it does not put off the table's expiry.
      if (intent.type !== 'erase' || after.status !== before.status) after.changedAt = change.now;
      return this.#commit(after, change, requestId, () =>
        this.options.repository.update(before, after, change),
      );
    });
  }

  /** Puts a new table in its channel, unless an open one is there. */
  open(actor: Actor, intent: OpenIntent, requestId: string): Promise<Outcome> {
    const { store, repository } = this.options;
    const { channelId, serverId } = placeOf(intent);
    return this.#untilKnown(requestId, async () => {
      const latestId = await repository.latestIdIn(channelId);
      const latest = await this.load(latestId ?? '').catch(nullIfUnreadable('damaged'));
      const repeat = repeatAt(latest, requestId);
      if (repeat) return repeat;

      const change = this.#newChange();
      const opened = openTable(actor, intent, change);
      if (!opened.ok) return { ...opened, table: null };
      if (latest && !isClosed(latest)) return { ...refuse('table-channel-busy'), table: latest };
      if ((await store.lowest(openTablesKey(serverId), 0, MAX_OPEN_TABLES)).length >= MAX_OPEN_TABLES)
        return { ...refuse('table-server-full', { limit: MAX_OPEN_TABLES }), table: null };
      const table = { ...opened.value, changedAt: change.now };
      return this.#commit(table, change, requestId, () => repository.insert(table, latestId, change));
    });
  }

  /** For a request that acts beside a table and does not change it. False if the request is a repeat. */
  claimRequest(table: Table, requestId: string): Promise<boolean> {
    return this.options.repository.claimRequest(table.id, requestId);
  }

  #newChange(): Change {
    return new Change(this.options.now(), this.options.chance);
  }

  /** Gives null if another commit came first. */
  async #commit(table: Table, change: Change, requestId: string | undefined, write: () => Promise<boolean>) {
    table.revision++;
    if (requestId) table.requests = [...table.requests, requestId].slice(-REQUESTS_REMEMBERED);
    if (!(await write())) return null;
    this.options.onCommit?.(table.id, leavesWork(table, change));
    return accepted(table, change);
  }

  /**
   * Tries until the attempt gives an outcome. If a commit was sent and not answered, "not saved" could be
   * untrue, so a request keeps trying until the store shows whether the commit was made.
   */
  async #untilKnown(requestId: string | undefined, attempt: (isRetry: boolean) => Promise<Outcome | null>) {
    const giveUpAt = performance.now() + LONGEST_WAIT_FOR_STORE;
    let uncertain = false;
    for (let isRetry = false; ; isRetry = true) {
      try {
        const outcome = await attempt(isRetry);
        // The unanswered commit may be the one that was made, and nobody has been told of it.
        if (outcome?.ok && outcome.repeated && uncertain) this.options.onCommit?.(outcome.table.id, true);
        if (outcome) return outcome;
      } catch (error) {
        if (!(error instanceof StoreDown)) throw error;
        uncertain ||= error.uncertain;
        const waits =
          uncertain && requestId && !this.options.stopping?.aborted && performance.now() < giveUpAt;
        if (!waits) throw new StoreDown(uncertain, { cause: error.cause });
        await sleep(250);
      }
    }
  }
}
