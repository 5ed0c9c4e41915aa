import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { channelMention } from '../chat/markup.js';
import type { Messenger } from '../chat/messenger.js';
import type { Place, ServerPlace } from '../chat/request.js';
import { timingOf } from '../clocks/timing.js';
import type { Chance } from '../games/chance.js';
import type { GameTypes } from '../games/game.js';
import { readRecord, replay, type WrittenRecord } from '../games/record.js';
import { done, ok, type Refused, type Result, refuse } from '../result.js';
import { bannedAmong } from '../servers/bans.js';
import { openTablesKey } from '../servers/keys.js';
import { allowsTablesIn, checkedSettings, readServerSettings } from '../servers/settings.js';
import { type TableNumber, takeTableNumber } from '../servers/table-numbers.js';
import { type Store, StoreDown } from '../store/store.js';
import { nullIfUnreadable, readText } from '../store/stored-kind.js';
import { MINUTE, SECOND } from '../time-units.js';
import type { Actor, PersonActor } from './actors.js';
import { choicesDueAt } from './choices.js';
import type { GameIntent } from './game-intent.js';
import type { Intent, OpenIntent } from './intents.js';
import { MAX_OPEN_TABLES, REQUESTS_REMEMBERED } from './limits.js';
import { Change } from './operations/change.js';
import { refreshName } from './operations/seats.js';
import { settle } from './operations/turns.js';
import { checkMayShowRecord } from './permissions.js';
import type { ReadCache } from './read-cache.js';
import { type ManagingAction, type Ruling, rulingOn } from './rulings.js';
import { decodeHandlerState } from './storage/handler-state.js';
import { tableKey } from './storage/keys.js';
import { loadRecord, type RecordNames, readTurns } from './storage/log.js';
import { leavesWork, type TableRepository } from './storage/table-repository.js';
import {
  awaitedPerson,
  isClosed,
  isWatched,
  moverOf,
  type SeenTurn,
  type StartedTable,
  type Table,
} from './table.js';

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
  /** For a `ManagingAction`: what it did. */
  readonly ruling: Ruling | null;
}

/** A refusal comes with the table that caused it, as it was last read. */
export type Outcome = Accepted | (Refused & { readonly table: Table | null });

export interface TableServiceOptions {
  readonly store: Store;
  readonly repository: TableRepository;
  readonly chance: Chance;
  now(): number;
  /** Called after each commit. `hasWork` if it left something for the worker. */
  onCommit?(id: string, hasWork: boolean): void;
  readonly isDeleted?: Messenger['isDeleted'];
  /** Ends the wait for a store that went away in the middle of a commit. */
  readonly stopping?: AbortSignal;
}

function accepted(table: Table, { gameIntent, played, ruling }: Change): Accepted {
  return { ok: true, table, repeated: false, gameIntent, played, ruling };
}

function repeated(table: Table): Accepted {
  return { ok: true, table, repeated: true, gameIntent: null, played: [], ruling: null };
}

function repeatAt(table: Table | null, requestId: string | undefined): Accepted | null {
  const isRepeat = requestId !== undefined && table?.requests.includes(requestId);
  return table && isRepeat ? repeated(table) : null;
}

function copyOf({ game, ...data }: Table): Table {
  return { ...structuredClone(data), game };
}

/** The only way to change a table. It decides what is allowed, what is stale and what is a repeat. */
export class TableService {
  constructor(
    private readonly options: TableServiceOptions,
    /** Emits a table's id after each commit that this process makes. */
    private readonly commits = new EventEmitter().setMaxListeners(0),
  ) {}

  /** The same service on another store, such as one that a lease guards. */
  on(store: Store): TableService {
    return new TableService(
      { ...this.options, store, repository: this.options.repository.on(store) },
      this.commits,
    );
  }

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

  /**
   * While a table is watched, waits until the computer and any standing orders have moved. It waits a little longer than
   * a turn can open without a ping, so that no turn goes untold.
   */
  async afterAutomaticTurns(watched: Table): Promise<Table> {
    const { now, stopping } = this.options;
    const waits = (table: Table) =>
      (moverOf(table) ?? 'player') !== 'player' && isWatched(table, now() - SECOND) && !stopping?.aborted;
    let table = watched;
    while (waits(table)) {
      // Another process may be the one that moves, and its commits are not heard.
      const signal = AbortSignal.timeout(SECOND / 2);
      const committed = once(this.commits, table.id, { signal }).catch(() => {});
      const latest = await this.load(table.id);
      if (!latest) break;
      if (latest.revision === table.revision) await committed;
      table = latest;
    }
    return table;
  }

  turns(table: StartedTable, from: number, to: number): Promise<SeenTurn[]> {
    return readTurns(this.options.store, table, from, to);
  }

  /** What the channel saw after that many turns. Null if a rule has been corrected since, so that they do not replay. */
  async viewAfter(table: StartedTable, turns: number): Promise<GameTypes['view'] | null> {
    const names = { players: table.players.map(() => ''), makerOf: () => '' };
    const record = readRecord(await loadRecord(this.options.store, table, names, turns), [table.game]);
    const played = record.ok ? replay(record.value, this.options.chance) : record;
    return played.ok ? table.game.view(played.position, null) : null;
  }

  async record(table: Table, names: RecordNames): Promise<Result<WrittenRecord>> {
    const closed = checkMayShowRecord(table);
    return closed.ok ? ok(await loadRecord(this.options.store, closed.value, names)) : closed;
  }

  /** Null unless a clock is running. */
  async deadline(table: Table, reads: ReadCache): Promise<number | null> {
    if (table.match && table.status === 'lobby') return choicesDueAt(table.match);
    if (table.turnTime === null || !awaitedPerson(table)) return null;
    const state = decodeHandlerState(
      table,
      await readText(this.options.store, tableKey(table.id, 'delivery')),
    );
    return (await timingOf(table, state.toldAt, reads, this.options.now()))?.deadline ?? null;
  }

  /** Says what an action would do, and changes nothing. */
  preview(table: Table, actor: PersonActor, action: ManagingAction): Result<Ruling> {
    return rulingOn(table, actor, action, this.options.now());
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

      const change = await this.#newChange(before.place, intent.newcomers?.(actor) ?? []);
      const copy = copyOf(before);
      if (actor.role !== 'system') refreshName(copy, actor);
      const applied = intent.apply(copy, change, actor);
      if (!applied.ok) return { ...applied, table: before };
      if (change.gameIntent && 'draft' in change.gameIntent) return accepted(before, change);
      const after = applied.value ?? copy;
      settle(after, change);
      if (!intent.isUpkeep || after.status !== before.status) after.changedAt = change.now;
      return this.#commit(after, change, requestId, () =>
        this.options.repository.update(before, after, change),
      );
    });
  }

  /** Whether the server lets this actor open a table here. A table that is already here is not looked at. */
  async checkMayOpen(actor: Actor, place: ServerPlace): Promise<Result<void>> {
    const { store, isDeleted } = this.options;
    const { serverId } = place;
    const [banned, settings, open] = await Promise.all([
      bannedAmong(store, serverId, actor.role === 'system' ? [] : [actor.person.id]),
      readServerSettings(store, serverId),
      store.lowest(openTablesKey(serverId), 0, MAX_OPEN_TABLES),
    ]);
    if (banned.size > 0) return refuse('table-banned');
    if (actor.role !== 'system' && !allowsTablesIn(settings, place)) {
      const checked = isDeleted ? await checkedSettings(store, serverId, isDeleted) : settings;
      if (!allowsTablesIn(checked, place))
        return refuse('table-wrong-channel', { channels: checked.channels.map(channelMention).join(', ') });
    }
    return open.length < MAX_OPEN_TABLES ? done : refuse('table-server-full', { limit: MAX_OPEN_TABLES });
  }

  /** Whether `open` would succeed in a channel that has no table. */
  async checkOpening(actor: Actor, { place, newcomers = [], open }: OpenIntent): Promise<Result<void>> {
    const opened = open(null, await this.#newChange(place, newcomers), actor);
    return !opened.ok ? opened : place.serverId === null ? done : this.checkMayOpen(actor, place);
  }

  /** The number that `open` will give the table of this request. */
  takeNumber({ serverId }: ServerPlace, requestId: string): Promise<TableNumber> {
    return takeTableNumber(this.options.store, serverId, requestId);
  }

  /** Puts a new table in its channel, unless an open one is there. */
  open(actor: Actor, opening: OpenIntent, requestId: string): Promise<Outcome> {
    const { repository } = this.options;
    const { place, arranged, newcomers = [] } = opening;
    return this.#untilKnown(requestId, async () => {
      const latestId = await repository.latestIdIn(place.channelId);
      const latest = await this.load(latestId ?? '').catch(nullIfUnreadable('damaged'));
      const earlier = arranged && (await this.load(arranged.id));
      const repeat = earlier ? repeated(earlier) : repeatAt(latest, requestId);
      if (repeat) return repeat;

      const change = await this.#newChange(place, newcomers);
      const opened = opening.open(latest, change, actor);
      if (!opened.ok) return { ...opened, table: null };
      const isOnServer = place.serverId !== null;
      const allowed = isOnServer ? await this.checkMayOpen(actor, place) : done;
      if (!allowed.ok) return { ...allowed, table: null };
      if (latest && !isClosed(latest)) return { ...refuse('table-channel-busy'), table: latest };
      const number = isOnServer ? (arranged ?? (await this.takeNumber(place, requestId))).number : null;
      const table = { ...opened.value, number, changedAt: change.now };
      return this.#commit(table, change, requestId, () => repository.insert(table, latestId, change));
    });
  }

  async #newChange({ serverId }: Place, newcomers: readonly string[]): Promise<Change> {
    const { store, now, chance } = this.options;
    const banned = await bannedAmong(store, serverId, newcomers);
    return new Change(now(), chance, banned);
  }

  /** Gives null if another commit came first. */
  async #commit(table: Table, change: Change, requestId: string | undefined, write: () => Promise<boolean>) {
    table.revision++;
    if (requestId) table.requests = [...table.requests, requestId].slice(-REQUESTS_REMEMBERED);
    if (!(await write())) return null;
    this.options.onCommit?.(table.id, leavesWork(table, change));
    this.commits.emit(table.id);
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
