import { isRecent } from '../clocks/system-clock.js';
import { at, chunks } from '../lists.js';
import { readMembers, readRanking } from '../store/rankings.js';
import type { Store } from '../store/store.js';
import { DUE_NOW, dueWrite, type JobKind } from './jobs.js';

/** One bucket is read at this interval, so 64 are read in under 11 minutes. */
const SWEEP_INTERVAL = 10_000;
const RETRY_INTERVAL = 2000;
/** Longer than it takes to read every bucket, so each job gets its timer before it is due. */
const HORIZON = 15 * 60_000;
const WRITES_IN_A_COMMIT = 500;

/**
 * The times at which the jobs of one kind are due, for the next few minutes. The store has them all, but asking it
 * every second would use up a metered plan. So a process keeps a timer for each job that it has run, and slowly
 * sweeps the store for the others.
 */
export class Timers {
  readonly #dueAt = new Map<string, number>();
  /** Buckets to read at once, and not in their turn. */
  readonly #unread: Set<number>;
  #sweeps = 0;
  #sweptAt = Number.NEGATIVE_INFINITY;
  #failedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly store: Store,
    private readonly kind: JobKind,
    private readonly now: () => number,
  ) {
    this.#unread = new Set(kind.buckets);
  }

  set(id: string, dueAt: number): void {
    if (dueAt <= this.now() + HORIZON) this.#dueAt.set(id, dueAt);
    else this.#dueAt.delete(id);
  }

  /** Removes the timers that have run out, and gives their jobs' ids, the longest due first. */
  takeDue(): string[] {
    const now = this.now();
    const due = [];
    for (const timer of this.#dueAt) if (timer[1] <= now) due.push(timer);
    for (const [id] of due) this.#dueAt.delete(id);
    return due.sort(([, one], [, other]) => one - other).map(([id]) => id);
  }

  /** Sets a timer that has run out for every dead letter. */
  async ringForDeadLetters(): Promise<void> {
    const ring = async (bucket: number) => {
      for (const id of await readMembers(this.store, { bucket, name: this.kind.deadLetters }))
        this.set(id, DUE_NOW);
    };
    await Promise.all(this.kind.buckets.map(ring));
  }

  /** Makes every job due in the store too, because this process may die before it has run them all. */
  async makeAllDue(): Promise<void> {
    const { store, kind } = this;
    const makeDue = async (bucket: number) => {
      const ids = await readMembers(store, { bucket, name: kind.due });
      const writes = ids.map((id) => dueWrite({ kind, id }, DUE_NOW));
      for (const some of chunks(writes, WRITES_IN_A_COMMIT)) await store.commit(bucket, [], some);
      for (const id of ids) this.set(id, DUE_NOW);
    };
    await Promise.all(kind.buckets.map(makeDue));
  }

  /** The store may hold work that no timer knows of, such as a dead process's. */
  sweepAllSoon(): void {
    for (const bucket of this.kind.buckets) this.#unread.add(bucket);
    this.#failedAt = Number.NEGATIVE_INFINITY;
  }

  /** Call this often. It touches the store only when a bucket has to be read. */
  async sweep(): Promise<void> {
    const { buckets } = this.kind;
    if (!isRecent(this.#sweptAt, SWEEP_INTERVAL, this.now())) {
      this.#sweptAt = this.now();
      this.#unread.add(at(buckets, this.#sweeps++ % buckets.length));
    }
    if (isRecent(this.#failedAt, RETRY_INTERVAL, this.now())) return;
    // One node of a cluster being down holds up only its own buckets.
    await Promise.all([...this.#unread].map((bucket) => this.#read(bucket)));
  }

  async #read(bucket: number): Promise<void> {
    this.#unread.delete(bucket);
    try {
      const due = await readRanking(this.store, { bucket, name: this.kind.due }, this.now() + HORIZON);
      // A timer that was set while this was being read may be the newer one.
      for (const { member, score } of due)
        this.#dueAt.set(member, Math.min(score, this.#dueAt.get(member) ?? score));
    } catch (error) {
      this.#unread.add(bucket);
      this.#failedAt = this.now();
      throw error;
    }
  }
}
