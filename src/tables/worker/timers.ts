import { range } from '../../lists.js';
import { readMembers, readRanking } from '../../store/rankings.js';
import { BUCKETS, type Store } from '../../store/store.js';
import { MINUTE, SECOND } from '../limits.js';
import { DEAD_LETTERS, DUE, dueSince } from '../storage/keys.js';

/** One bucket is read at this interval, so all 64 are read in under 11 minutes. */
const SWEEP_INTERVAL = 10 * SECOND;
const RETRY_INTERVAL = 2 * SECOND;
/** Longer than it takes to read every bucket, so each table gets its timer before it is due. */
const HORIZON = 15 * MINUTE;

/**
 * The times at which tables are due, for the next few minutes. The store has them all, but asking it every
 * second would use up a metered plan. So a process keeps a timer for each table that it has run, and slowly
 * sweeps the store for the others.
 */
export class Timers {
  readonly #dueAt = new Map<string, number>();
  /** Buckets to read at once, and not in their turn. */
  readonly #unread = new Set(range(BUCKETS));
  readonly #mistimed = new Set<number>();
  #nextBucket = 0;
  #sweptAt = Number.NEGATIVE_INFINITY;
  #failedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  set(tableId: string, dueAt: number): void {
    if (dueAt <= this.now() + HORIZON) this.#dueAt.set(tableId, dueAt);
    else this.#dueAt.delete(tableId);
  }

  /** Removes the timers that have run out, and gives their tables, the longest due first. */
  takeDue(): string[] {
    const now = this.now();
    const due = [];
    for (const timer of this.#dueAt) if (timer[1] <= now) due.push(timer);
    for (const [id] of due) this.#dueAt.delete(id);
    return due.sort(([, one], [, other]) => one - other).map(([id]) => id);
  }

  /** The store may hold work that no timer knows of, such as a dead process's. */
  sweepAllSoon(): void {
    for (const bucket of range(BUCKETS)) this.#unread.add(bucket);
    this.#failedAt = Number.NEGATIVE_INFINITY;
  }

  /** Has every table run soon, because the times in the store were worked out by a clock that was ahead. */
  runAllSoon(): void {
    for (const bucket of range(BUCKETS)) this.#mistimed.add(bucket);
    this.sweepAllSoon();
  }

  /** Call this often. It touches the store only when a bucket has to be read. */
  async sweep(): Promise<void> {
    // The system clock can also be set back, so a time counts as recent only if it is near.
    const timeSince = (time: number) => Math.abs(this.now() - time);
    if (timeSince(this.#sweptAt) >= SWEEP_INTERVAL) {
      this.#sweptAt = this.now();
      this.#unread.add(this.#nextBucket);
      this.#nextBucket = (this.#nextBucket + 1) % BUCKETS;
    }
    if (timeSince(this.#failedAt) < RETRY_INTERVAL) return;
    // One node of a cluster being down holds up only its own buckets.
    await Promise.all([...this.#unread].map((bucket) => this.#read(bucket)));
  }

  /** Makes the dead letters due again, because a restart may have cured their fault. */
  async retryDeadLetters(): Promise<void> {
    for (const bucket of range(BUCKETS)) {
      for (const member of await readMembers(this.store, { bucket, name: DEAD_LETTERS })) {
        const score = this.now();
        await this.store.commit(
          bucket,
          [],
          [
            { op: 'unrank', name: DEAD_LETTERS, member },
            { op: 'rank', name: DUE, member, score },
          ],
        );
        this.set(member, score);
      }
    }
  }

  async #read(bucket: number): Promise<void> {
    this.#unread.delete(bucket);
    try {
      const isMistimed = this.#mistimed.has(bucket);
      const limit = isMistimed ? undefined : this.now() + HORIZON;
      for (const { member, score } of await readRanking(this.store, { bucket, name: DUE }, limit)) {
        // A timer that was set while this was being read may be the newer one.
        const known = isMistimed ? dueSince(this.now()) : this.#dueAt.get(member);
        this.#dueAt.set(member, Math.min(score, known ?? score));
      }
      if (isMistimed) this.#mistimed.delete(bucket);
    } catch (error) {
      this.#unread.add(bucket);
      this.#failedAt = this.now();
      throw error;
    }
  }
}
