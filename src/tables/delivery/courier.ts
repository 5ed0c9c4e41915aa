import { range } from '../../lists.js';
import { BUCKETS, StoreDown } from '../../store/store.js';
import { bucketOfTable, DUE, SET_ASIDE, tableNames } from '../keys.js';
import { HOUR, MINUTE, SECOND } from '../limits.js';
import { makeDue } from '../players/lists.js';
import { readMembers, Unreadable } from '../stored.js';
import { Lease, LeaseLost } from './lease.js';
import { Undelivered } from './post.js';
import { type VisitOptions, visit } from './visit.js';

const VISITS_AT_ONCE = 32;
const DUE_PER_BUCKET = 32;
const FAULTS_ALLOWED = 8;
/** Short enough for a nonce to be still remembered when a message is tried again. */
const LONGEST_BACKOFF = MINUTE;

export interface CourierOptions extends VisitOptions {
  serves(serverId: string): boolean;
  count(event: 'delivery_retry' | 'table_set_aside'): void;
}

/** Finds the tables that have work due, and visits each under a lease. Any process can serve any table. */
export class Courier {
  readonly #waiting = new Set<string>();
  readonly #visits = new Map<string, Promise<void>>();
  /** Left for a newer build to serve. */
  readonly #newer = new Set<string>();
  #thinking = 0;
  readonly #options: CourierOptions;

  constructor(options: CourierOptions) {
    this.#options = { ...options, think: (...task) => this.#withoutSlot(options.think(...task)) };
  }

  /** Visits a table now, sooner than the next sweep would. */
  wake(id: string): void {
    if (!this.#visits.has(id)) this.#waiting.add(id);
    this.#startVisits();
  }

  /** Wakes every table that is due, and says how many that was. */
  async sweep(): Promise<number> {
    const { store, now } = this.#options;
    const limit = DUE_PER_BUCKET + this.#newer.size;
    const buckets = await Promise.allSettled(
      range(BUCKETS).map((bucket) => store.lowest({ bucket, name: DUE }, now(), limit)),
    );
    // One node of a cluster being down holds up only its own buckets.
    const due = buckets
      .flatMap((bucket) => (bucket.status === 'fulfilled' ? bucket.value : []))
      .filter(({ member }) => !this.#newer.has(member))
      .sort((one, other) => one.score - other.score);
    for (const { member } of due) this.wake(member);
    return due.length;
  }

  /** Gives tables that were set aside another try, since a restart may have brought the cure. */
  async retrySetAside(): Promise<void> {
    const { store, now } = this.#options;
    for (const bucket of range(BUCKETS)) {
      for (const member of await readMembers(store, { bucket, name: SET_ASIDE })) {
        await store.commit(
          bucket,
          [],
          [
            { op: 'unrank', name: SET_ASIDE, member },
            { op: 'rank', name: DUE, member, score: now() },
          ],
        );
      }
    }
  }

  async idle(): Promise<void> {
    while (this.#visits.size > 0) await Promise.all(this.#visits.values());
  }

  #startVisits(): void {
    for (const id of this.#waiting) {
      if (this.#options.stopping.aborted || this.#visits.size - this.#thinking >= VISITS_AT_ONCE) return;
      this.#waiting.delete(id);
      const visiting = this.#serve(id).finally(() => {
        this.#visits.delete(id);
        this.#startVisits();
      });
      this.#visits.set(id, visiting);
    }
  }

  /** A table whose computer player is thinking keeps no other table waiting. */
  async #withoutSlot<T>(thought: Promise<T>): Promise<T> {
    this.#thinking++;
    this.#startVisits();
    return thought.finally(() => this.#thinking--);
  }

  async #serve(id: string): Promise<void> {
    const { store, tables, now, serves, log } = this.#options;
    let lease: Lease | null = null;
    try {
      const table = await tables.load(id);
      if (!table) return await this.#forget(id);
      if (!serves(table.place.serverId)) return await makeDue(store, id, now() + HOUR);
      lease = await Lease.take(store, id, now);
      if (lease) await visit(this.#options, id, lease);
    } catch (error) {
      await this.#recover(id, lease, error).catch((err) =>
        log.debug({ table: id, err }, 'A failure went unrecorded'),
      );
    } finally {
      lease?.drop();
    }
  }

  async #forget(id: string): Promise<void> {
    const absent = [{ name: tableNames(id).table, value: null }];
    await this.#options.store.commit(bucketOfTable(id), absent, [{ op: 'unrank', name: DUE, member: id }]);
  }

  async #recover(id: string, lease: Lease | null, error: unknown): Promise<void> {
    const { store, now, log, count } = this.#options;
    // The table is still in the due set, so it comes round again once the lease has run out.
    if (error instanceof StoreDown || error instanceof LeaseLost) return;
    if (error instanceof Unreadable && error.reason === 'newer') {
      this.#newer.add(id);
      return log.warn({ table: id }, error.message);
    }
    if (lease) {
      const { state } = lease;
      state.failures++;
      if (!(error instanceof Undelivered)) state.faults++;
      await lease.release(now() + Math.min(2 ** (state.failures - 1) * (SECOND / 2), LONGEST_BACKOFF));
      if (!(error instanceof Unreadable) && state.faults < FAULTS_ALLOWED) {
        count('delivery_retry');
        return log.warn({ table: id, err: error }, 'Delivery failed and will be tried again');
      }
    }
    await store.commit(
      bucketOfTable(id),
      [],
      [
        { op: 'unrank', name: DUE, member: id },
        { op: 'rank', name: SET_ASIDE, member: id, score: now() },
      ],
    );
    count('table_set_aside');
    log.error({ table: id, err: error }, 'A table was set aside until the next start; the others play on');
  }
}
