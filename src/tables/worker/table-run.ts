import type { Heartbeat } from '../../clocks/heartbeat.js';
import { StoreDown, type Write } from '../../store/store.js';
import { Unreadable } from '../../store/stored-kind.js';
import { adoptFormat1Progress } from '../delivery/format-1.js';
import { type EventHandler, type HandlerContext, NEVER } from '../handlers/handler.js';
import { DAY } from '../limits.js';
import { ReadCache } from '../read-cache.js';
import type { Scheduler } from '../scheduler/scheduler.js';
import { DEAD_LETTERS } from '../storage/keys.js';
import type { Table } from '../table.js';
import { guardedStore } from './guarded-store.js';
import { type FailureOptions, isBackingOff, isDead, recordFailure } from './lane-failures.js';
import { LEASE_TERM, type Lease, LeaseLost, type LeaseOptions, SCHEDULER_LANE } from './lease.js';

const RENEWAL_INTERVAL = LEASE_TERM / 4;

export interface TableRunOptions extends LeaseOptions, FailureOptions {
  readonly scheduler: Scheduler;
  readonly heartbeat: Heartbeat;
  readonly stopping: AbortSignal;
}

/** What the run knows of a lane that is not working now. */
interface Idle {
  /** The run's `#version` when the lane last began to work. */
  readonly version: number;
  readonly dueAt: number;
}

/** Does all that is due at one table while this process holds its lease. The lanes work side by side. */
export class TableRun {
  readonly #lanes = new Map<string, Idle | 'working'>();
  /** Rises with anything that could give a lane more to do. */
  #version = 0;
  #isStale = false;
  #fatal: { error: unknown } | undefined;
  #seen: { table: Table; reads: ReadCache } | undefined;
  /** The table as it was when the scheduler found that it can be deleted. */
  #expired: Table | undefined;
  #wakeLoop: (() => void) | undefined;
  readonly #wasDeadLetter: boolean;

  constructor(
    private readonly options: TableRunOptions,
    private readonly lease: Lease,
    private readonly slowly: HandlerContext['slowly'],
  ) {
    this.#wasDeadLetter = this.#hasDeadLane();
  }

  get isStale(): boolean {
    return this.#isStale;
  }

  /** The table has changed in the store. */
  markStale(): void {
    this.#isStale = true;
    this.#wakeLoop?.();
  }

  /** Gives the time at which the table next has work due. */
  async run(): Promise<number> {
    let renewAt = performance.now() + RENEWAL_INTERVAL;
    adoptFormat1Progress(this.#context());
    for (;;) {
      const isRenewalDue = performance.now() >= renewAt;
      if (isRenewalDue) renewAt = performance.now() + RENEWAL_INTERVAL;
      await this.#refresh(isRenewalDue).catch((error) => this.#abort(error));
      if (!this.#fatal) this.#startLanes();
      if ([...this.#lanes.values()].includes('working')) {
        await this.#wait(Math.min(renewAt - performance.now(), this.#nextDueAt() - this.options.now()));
      } else {
        if (this.#fatal) throw this.#fatal.error;
        const dueAt = this.#isStale ? null : await this.#finish();
        if (dueAt !== null) return dueAt;
        this.#isStale = true;
      }
    }
  }

  /** A long run also reloads at each renewal, to see what other processes have committed. */
  async #refresh(isRenewalDue: boolean): Promise<void> {
    if (this.#fatal) return;
    if (this.#isStale || isRenewalDue) {
      this.#isStale = false;
      await this.lease.reload();
      this.#version++;
    }
    if (isRenewalDue || this.lease.outbox.hasUnsaved) await this.#save();
  }

  async #wait(milliseconds: number): Promise<void> {
    if (this.#isStale && !this.#fatal) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wakeLoop = resolve;
      timer = setTimeout(resolve, this.#fatal ? RENEWAL_INTERVAL : Math.max(0, milliseconds));
    });
    clearTimeout(timer);
  }

  /** Gives null if the table has changed, and so may have more work. */
  async #finish(): Promise<number | null> {
    const { lease, options } = this;
    const { table } = lease;
    if (this.#expired === table) return (await options.repository.delete(table)) ? NEVER : null;
    // A process that is stopping has left the scheduler's work for the next one.
    const dueAt = options.stopping.aborted ? options.now() : this.#nextLookAt();
    const marks: Write[] = [];
    if (this.#hasDeadLane())
      marks.push({ op: 'rank', name: DEAD_LETTERS, member: table.id, score: options.now() });
    else if (this.#wasDeadLetter) marks.push({ op: 'unrank', name: DEAD_LETTERS, member: table.id });
    return (await lease.release(dueAt, ...marks)) ? dueAt : null;
  }

  #hasDeadLane(): boolean {
    return Object.values(this.lease.state.failures).some(isDead);
  }

  /** If the scheduler's lane is dead, no lane has a timer. The table is then looked at once a day. */
  #nextLookAt(): number {
    const dueAt = this.#nextDueAt();
    return dueAt === NEVER ? this.options.now() + DAY : dueAt;
  }

  #nextDueAt(): number {
    return Math.min(...[...this.#lanes.values()].map((lane) => (lane === 'working' ? NEVER : lane.dueAt)));
  }

  #startLanes(): void {
    const handlers = this.options.handlers(this.lease.table);
    for (const [name, lane] of this.#lanes) {
      const exists = name === SCHEDULER_LANE || handlers.some((handler) => handler.name === name);
      if (!exists && lane !== 'working') this.#lanes.delete(name);
    }
    for (const handler of handlers) this.#startLane(handler.name, () => this.#handleEntries(handler));
    this.#startLane(SCHEDULER_LANE, () => this.#schedule());
  }

  #startLane(name: string, work: () => Promise<number>): void {
    const now = this.options.now();
    const lane = this.#lanes.get(name);
    const version = this.#version;
    if (lane === 'working' || (lane?.version === version && lane.dueAt > now)) return;
    const failure = this.lease.state.failures[name];
    if (failure && (isDead(failure) ? lane : isBackingOff(failure, now))) {
      this.#lanes.set(name, { version, dueAt: isDead(failure) ? NEVER : failure.retryAt });
      return;
    }
    this.#lanes.set(name, 'working');
    void this.#work(name, work).then((dueAt) => {
      this.#lanes.set(name, { version, dueAt });
      this.#wakeLoop?.();
    });
  }

  /** Never rejects. A lane's own failure is recorded, and delays only that lane. */
  async #work(name: string, work: () => Promise<number>): Promise<number> {
    const { state, table } = this.lease;
    try {
      const dueAt = await work();
      delete state.failures[name];
      return dueAt;
    } catch (error) {
      const isNewer = error instanceof Unreadable && error.reason === 'newer';
      if (error instanceof StoreDown || error instanceof LeaseLost || isNewer) this.#abort(error);
      else recordFailure(this.options, state, { table: table.id, lane: name }, error);
      this.#version++;
      return NEVER;
    }
  }

  #abort(error: unknown): void {
    this.#fatal ??= { error };
  }

  async #handleEntries(handler: EventHandler): Promise<number> {
    const { outbox, state } = this.lease;
    while (!this.#fatal) {
      const [entry] = outbox.pendingFor(handler.name);
      if (!entry) return (await handler.whenIdle?.(this.#context())) ?? NEVER;
      const didWork = await handler.handle(entry, this.#context());
      outbox.markHandled(handler.name, entry);
      if (didWork) {
        delete state.failures[handler.name];
        await this.#save();
      }
    }
    return NEVER;
  }

  async #schedule(): Promise<number> {
    const { scheduler, stopping } = this.options;
    if (stopping.aborted) return NEVER;
    const context = this.#context();
    const next = await scheduler.advance(context);
    if (typeof next === 'number') return next;
    if (next === 'expired') this.#expired = context.table;
    else this.markStale();
    return NEVER;
  }

  async #save(): Promise<void> {
    await this.lease.save();
    this.#version++;
    this.#wakeLoop?.();
  }

  #context(): HandlerContext {
    const { store, heartbeat, now } = this.options;
    const { table, state, outbox } = this.lease;
    const confirmLease = () => this.lease.confirm();
    if (this.#seen?.table !== table) this.#seen = { table, reads: new ReadCache(store, heartbeat) };
    return {
      ...this.#seen,
      store: guardedStore(store, confirmLease),
      state,
      now,
      confirmLease,
      slowly: this.slowly,
      pendingFor: (name) => outbox.pendingFor(name),
      emit: (cause, event) => outbox.enqueue(cause, event),
      save: () => this.#save(),
    };
  }
}
