import type { Logger } from 'pino';
import type { Heartbeat } from '../../clocks/heartbeat.js';
import { DAY, SECOND } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import { afterFailure, isDead } from '../../worker/retries.js';
import { isFromNewerBuild, isInterruption, type Job } from '../../worker/run-job.js';
import { Undelivered } from '../delivery/message-sender.js';
import type { EventHandler, HandlerContext } from '../handlers/handler.js';
import { ReadCache } from '../read-cache.js';
import type { Scheduler } from '../scheduler/scheduler.js';
import type { Table } from '../table.js';
import { type Progress, type ProgressOptions, SCHEDULER_LANE } from './progress.js';

/** A long run reloads the table at this interval, to see what other processes have committed. */
const RELOAD_INTERVAL = 2 * SECOND;

export interface TableRunOptions extends ProgressOptions {
  readonly scheduler: Scheduler;
  readonly heartbeat: Heartbeat;
  readonly stopping: AbortSignal;
  readonly log: Logger;
  count(event: string): void;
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
  #fatal: { error: unknown } | undefined;
  #seen: { table: Table; reads: ReadCache } | undefined;
  /** The table as it was when the scheduler found that it can be deleted. */
  #expired: Table | undefined;
  #wakeLoop: (() => void) | undefined;

  constructor(
    private readonly options: TableRunOptions,
    private readonly job: Job,
    private readonly progress: Progress,
  ) {
    job.onChange = () => this.#wakeLoop?.();
  }

  /** Gives the time at which the table next has work due. */
  async run(): Promise<number> {
    let reloadAt = performance.now() + RELOAD_INTERVAL;
    for (;;) {
      const isReloadDue = performance.now() >= reloadAt;
      if (isReloadDue) reloadAt = performance.now() + RELOAD_INTERVAL;
      await this.#refresh(isReloadDue).catch((error) => this.#abort(error));
      if (!this.#fatal) this.#startLanes();
      if ([...this.#lanes.values()].includes('working')) {
        await this.#wait(Math.min(reloadAt - performance.now(), this.#nextDueAt() - this.options.now()));
      } else {
        if (this.#fatal) throw this.#fatal.error;
        const dueAt = this.job.hasChanged ? null : await this.#finish();
        if (dueAt !== null) return dueAt;
        this.job.hasChanged = true;
      }
    }
  }

  async #refresh(isReloadDue: boolean): Promise<void> {
    if (this.#fatal) return;
    if (this.job.hasChanged || isReloadDue) {
      this.job.hasChanged = false;
      await this.progress.reload();
      this.#version++;
    }
    if (this.progress.outbox.hasUnsaved) await this.#save();
  }

  async #wait(milliseconds: number): Promise<void> {
    if (this.job.hasChanged && !this.#fatal) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wakeLoop = resolve;
      timer = setTimeout(resolve, this.#fatal ? RELOAD_INTERVAL : Math.max(0, milliseconds));
    });
    clearTimeout(timer);
  }

  /** Gives null if the table has changed, and so may have more work. */
  async #finish(): Promise<number | null> {
    const { job, progress, options } = this;
    const { table } = progress;
    if (this.#expired === table) {
      const isDeleted = await options.repository.on(job.lease.store).delete(table);
      return isDeleted && (await job.lease.release(NEVER)) ? NEVER : null;
    }
    // A process that is stopping has left the scheduler's work for the next one.
    const dueAt = options.stopping.aborted ? options.now() : this.#nextLookAt();
    return (await progress.release(dueAt)) ? dueAt : null;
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
    const handlers = this.options.handlers(this.progress.table);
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
    const failure = this.progress.state.failures[name];
    // A dead lane has no timer. It gets one more try in each run of its table.
    if (failure && (isDead(failure) ? lane : failure.retryAt > now)) {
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
    try {
      const dueAt = await work();
      delete this.progress.state.failures[name];
      return dueAt;
    } catch (error) {
      if (isInterruption(error) || isFromNewerBuild(error)) this.#abort(error);
      else this.#recordFailure(name, error);
      this.#version++;
      return NEVER;
    }
  }

  #recordFailure(lane: string, error: unknown): void {
    const { log, count, now } = this.options;
    const { state, table } = this.progress;
    const failure = afterFailure(state.failures[lane], !(error instanceof Undelivered), now());
    state.failures[lane] = failure;
    count(isDead(failure) ? 'table_set_aside' : 'delivery_retry');
    const details = { table: table.id, lane, err: error };
    if (isDead(failure)) log.error(details, 'Work keeps failing, so its table is listed as a dead letter');
    else log.warn(details, 'Work failed and will be tried again');
  }

  #abort(error: unknown): void {
    this.#fatal ??= { error };
  }

  async #handleEntries(handler: EventHandler): Promise<number> {
    const { outbox, state } = this.progress;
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
    else this.job.hasChanged = true;
    return NEVER;
  }

  async #save(): Promise<void> {
    await this.progress.save();
    this.#version++;
    this.#wakeLoop?.();
  }

  #context(): HandlerContext {
    const { heartbeat, now } = this.options;
    const { lease, slowly } = this.job;
    const { store } = lease;
    const { table, state, outbox } = this.progress;
    if (this.#seen?.table !== table) this.#seen = { table, reads: new ReadCache(store, heartbeat) };
    return {
      ...this.#seen,
      store,
      state,
      now,
      confirmLease: () => lease.confirm(),
      slowly,
      pendingFor: (name) => outbox.pendingFor(name),
      emit: (cause, event) => outbox.enqueue(cause, event),
      save: () => this.#save(),
    };
  }
}
