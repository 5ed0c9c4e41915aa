import { setTimeout as sleep } from 'node:timers/promises';
import { StoreDown } from '../store/store.js';
import { type JobKind, type JobRef, nameOf } from './jobs.js';
import { Lease, type LeaseOptions } from './lease.js';
import { type Job, type RunJobOptions, type Runner, runJob } from './run-job.js';
import { Timers } from './timers.js';

/** How often the timers are looked at. That needs no store. */
const TICK = 250;
/** A job is busy until it has waited this long for something slow, such as Discord or a computer player. */
const SLOW_AFTER = 250;
const BUSY_AT_ONCE = 32;
/** A restart can find thousands of jobs due. They must leave room for those that people are waiting for. */
const BUSY_AT_ONCE_BY_TIMER = 8;
const RUNNING_AT_ONCE_BY_TIMER = 512;

export interface WorkerOptions extends LeaseOptions, RunJobOptions {
  readonly stopping: AbortSignal;
}

/** Runs all background work. Each job runs under a lease, so any process can take any job. */
export class Worker {
  readonly #kinds = new Map<JobKind, { readonly run: Runner; readonly timers: Timers }>();
  readonly #routines: (() => Promise<void>)[] = [];
  /** The jobs that wait to be run, by name: those that a commit has changed, and those that a timer has found. */
  readonly #changed = new Map<string, JobRef>();
  readonly #found = new Map<string, JobRef>();
  readonly #running = new Map<string, { readonly job: Job; readonly ended: Promise<void> }>();
  readonly #busy = new Set<string>();
  /** These are left for a newer build. */
  readonly #newer = new Set<string>();

  constructor(private readonly options: WorkerOptions) {}

  handle(kind: JobKind, run: Runner): void {
    const timers = new Timers(this.options.store, kind, this.options.now);
    this.#kinds.set(kind, { run, timers });
    this.everyTick(() => timers.sweep());
  }

  /** For work that each process does for itself, and that therefore has no lease. */
  everyTick(routine: () => Promise<void>): void {
    this.#routines.push(routine);
  }

  /** Runs a job that this process has just given work. */
  wake(ref: JobRef): void {
    const job = this.#running.get(nameOf(ref))?.job;
    if (job) {
      job.hasChanged = true;
      job.onChange?.();
    } else this.#changed.set(nameOf(ref), ref);
    this.#startQueued();
  }

  /** Looks for due work until `stopping` is aborted. Dead letters go first, because a restart may have cured them. */
  async run(): Promise<void> {
    // Each routine has its own loop, so that one that waits for the store delays no other.
    const loops = [...this.#routines, async () => this.#queueDue()].map((routine) => this.#repeat(routine));
    const rung = this.#timers().map((timers) => timers.ringForDeadLetters().catch(this.report));
    await Promise.all([...rung, ...loops]);
  }

  /** Does once what `run` does four times a second. */
  async tick(): Promise<void> {
    for (const routine of this.#routines) await routine().catch(this.report);
    this.#queueDue();
  }

  /** The store may hold due jobs that no process has a timer for. */
  sweepAllSoon(): void {
    for (const timers of this.#timers()) timers.sweepAllSoon();
  }

  /** Has every job run soon, whenever it is due, so that each works out its time again. */
  async runAllSoon(): Promise<void> {
    await Promise.all(this.#timers().map((timers) => timers.makeAllDue()));
  }

  /** Finds and runs all the jobs that are due now. */
  async catchUp(): Promise<void> {
    await this.idle();
    this.sweepAllSoon();
    for (const timers of this.#timers()) await timers.sweep().catch(this.report);
    this.#queueDue();
    await this.idle();
  }

  /** Resolves once no job is running. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all([...this.#running.values()].map(({ ended }) => ended));
  }

  /** Logs a failure of work that nobody waits for. The store logs its own outages. */
  readonly report = (error: unknown): void => {
    if (!(error instanceof StoreDown)) this.options.log.error({ err: error }, 'Background work failed');
  };

  async #repeat(routine: () => Promise<void>): Promise<void> {
    const { stopping } = this.options;
    while (!stopping.aborted) {
      await routine().catch(this.report);
      await sleep(TICK, undefined, { signal: stopping }).catch(() => {});
    }
  }

  #timers(): Timers[] {
    return [...this.#kinds.values()].map(({ timers }) => timers);
  }

  #queueDue(): void {
    for (const [kind, { timers }] of this.#kinds) {
      for (const id of timers.takeDue()) {
        const name = nameOf({ kind, id });
        if (!this.#running.has(name) && !this.#newer.has(name)) this.#found.set(name, { kind, id });
      }
    }
    this.#startQueued();
  }

  #startQueued(): void {
    if (this.options.stopping.aborted) return;
    for (const ref of this.#changed.values()) {
      if (this.#busy.size >= BUSY_AT_ONCE) return;
      this.#start(ref);
    }
    for (const ref of this.#found.values()) {
      if (this.#busy.size >= BUSY_AT_ONCE_BY_TIMER || this.#running.size >= RUNNING_AT_ONCE_BY_TIMER) return;
      this.#start(ref);
    }
  }

  #start(ref: JobRef): void {
    const name = nameOf(ref);
    const handled = this.#kinds.get(ref.kind);
    if (!handled) throw new Error(`Nothing handles jobs of the kind ${ref.kind.name}`);
    const lease = new Lease(this.options, ref);
    const job: Job = { ...ref, lease, hasChanged: false, slowly: (work) => this.#slowly(name, work) };
    this.#changed.delete(name);
    this.#found.delete(name);
    this.#busy.add(name);
    const ended = runJob(this.options, job, handled.run).then((dueAt) => {
      this.#running.delete(name);
      this.#busy.delete(name);
      if (dueAt === null) this.#newer.add(name);
      else handled.timers.set(ref.id, dueAt);
      if (job.hasChanged) this.#changed.set(name, ref);
      this.#startQueued();
    });
    this.#running.set(name, { job, ended });
  }

  async #slowly<T>(name: string, work: Promise<T>): Promise<T> {
    if (!this.#busy.has(name)) return work;
    const timer = setTimeout(() => {
      this.#busy.delete(name);
      this.#startQueued();
    }, SLOW_AFTER);
    return work.finally(() => clearTimeout(timer));
  }
}
