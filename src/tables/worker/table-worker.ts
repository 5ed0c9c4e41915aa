import type { Place } from '../../chat/request.js';
import { StoreDown } from '../../store/store.js';
import { Unreadable } from '../../store/stored-kind.js';
import { NEVER } from '../handlers/handler.js';
import { HOUR, SECOND } from '../limits.js';
import { bucketOfTable, DEAD_LETTERS, DUE, tableNames } from '../storage/keys.js';
import { makeDue } from '../storage/table-repository.js';
import { Lease, LeaseLost, readSnapshot } from './lease.js';
import { TableRun, type TableRunOptions } from './table-run.js';
import type { Timers } from './timers.js';

/** A table is busy until it has waited this long for Discord, a computer player or a replay. */
const SLOW_AFTER = 250;
const BUSY_AT_ONCE = 32;
/** A restart can find thousands of tables due. They must leave room for those that people are playing at. */
const BUSY_AT_ONCE_BY_TIMER = 8;
const RUNNING_AT_ONCE_BY_TIMER = 512;
const RETRY_WHEN_HELD = SECOND / 2;
const RETRY_WHEN_STORE_DOWN = 2 * SECOND;

export interface TableWorkerOptions extends TableRunOptions {
  readonly timers: Timers;
  serves(place: Place): Promise<boolean>;
}

interface Running {
  /** Unset until the lease has been taken. */
  run?: TableRun;
  /** Whether the table changed while the lease was being taken. */
  missedChange: boolean;
}

/** Runs the tables that have work due, each under a lease. Any process can serve any table. */
export class TableWorker {
  /** Tables that wait to be run: those that a commit has changed, and those that a timer has found. */
  readonly #changed = new Set<string>();
  readonly #found = new Set<string>();
  readonly #running = new Map<string, Running>();
  readonly #busy = new Set<string>();
  readonly #promises = new Set<Promise<void>>();
  /** Left for a newer build to serve. */
  readonly #newer = new Set<string>();

  constructor(private readonly options: TableWorkerOptions) {}

  /** For a table that has just changed. */
  wake(id: string): void {
    const running = this.#running.get(id);
    if (running?.run) running.run.markStale();
    else if (running) running.missedChange = true;
    else this.#changed.add(id);
    this.#startQueued();
  }

  /** Queues the tables whose timers have run out. */
  runDue(): void {
    for (const id of this.options.timers.takeDue()) {
      if (!this.#running.has(id) && !this.#newer.has(id)) this.#found.add(id);
    }
    this.#startQueued();
  }

  /** Resolves once no table is running. */
  async idle(): Promise<void> {
    while (this.#promises.size > 0) await Promise.all(this.#promises);
  }

  #startQueued(): void {
    if (this.options.stopping.aborted) return;
    for (const id of this.#changed) {
      if (this.#busy.size >= BUSY_AT_ONCE) return;
      this.#start(id);
    }
    for (const id of this.#found) {
      if (this.#busy.size >= BUSY_AT_ONCE_BY_TIMER || this.#running.size >= RUNNING_AT_ONCE_BY_TIMER) return;
      this.#start(id);
    }
  }

  #start(id: string): void {
    const running: Running = { missedChange: false };
    this.#changed.delete(id);
    this.#found.delete(id);
    this.#busy.add(id);
    this.#running.set(id, running);
    const promise = this.#serve(id, running).then((dueAt) => {
      this.#promises.delete(promise);
      this.#running.delete(id);
      this.#busy.delete(id);
      this.options.timers.set(id, dueAt);
      if (running.missedChange || running.run?.isStale) this.#changed.add(id);
      this.#startQueued();
    });
    this.#promises.add(promise);
  }

  async #slowly<T>(id: string, work: Promise<T>): Promise<T> {
    if (!this.#busy.has(id)) return work;
    const timer = setTimeout(() => {
      this.#busy.delete(id);
      this.#startQueued();
    }, SLOW_AFTER);
    return work.finally(() => clearTimeout(timer));
  }

  /** Never rejects. Gives the time at which to run the table again. */
  async #serve(id: string, running: Running): Promise<number> {
    const { options } = this;
    const { store, now, heartbeat } = options;
    try {
      const snapshot = await readSnapshot(options, id);
      if (!snapshot) return await this.#forget(id);
      if (!(await options.serves(snapshot.table.place)))
        return await makeDue(store, id, now() + HOUR).then(() => NEVER);
      const lease = new Lease(options, snapshot);
      if (!(await lease.take())) return now() + RETRY_WHEN_HELD;
      running.run = new TableRun(options, lease, (work) => this.#slowly(id, work));
      if (running.missedChange) running.run.markStale();
      running.missedChange = false;
      return await running.run.run();
    } catch (error) {
      // The retry will read the table again, so a change needs no run of its own.
      Object.assign(running, { run: undefined, missedChange: false });
      if (error instanceof StoreDown) heartbeat.noteFailure();
      if (error instanceof StoreDown || error instanceof LeaseLost) return now() + RETRY_WHEN_STORE_DOWN;
      return this.#giveUp(id, error).catch(() => now() + RETRY_WHEN_STORE_DOWN);
    }
  }

  async #forget(id: string): Promise<number> {
    const isAbsent = { name: tableNames(id).table, value: null };
    await this.options.store.commit(bucketOfTable(id), [isAbsent], [{ op: 'unrank', name: DUE, member: id }]);
    return NEVER;
  }

  async #giveUp(id: string, error: unknown): Promise<number> {
    const { store, now, log, count } = this.options;
    if (error instanceof Unreadable && error.reason === 'newer') {
      this.#newer.add(id);
      log.warn({ table: id }, error.message);
      return NEVER;
    }
    await store.commit(
      bucketOfTable(id),
      [],
      [
        { op: 'unrank', name: DUE, member: id },
        { op: 'rank', name: DEAD_LETTERS, member: id, score: now() },
      ],
    );
    count('table_set_aside');
    log.error(
      { table: id, err: error },
      'A table is listed as a dead letter until the next start; the others play on',
    );
    return NEVER;
  }
}
