import { randomUUID } from 'node:crypto';
import type { Expectation, Store, Write } from '../../store/store.js';
import { bucketOfTable, DUE, tableNames } from '../keys.js';
import { SECOND } from '../limits.js';
import { encode } from '../stored.js';
import { type Delivery, decodeDelivery, readDeliveryText } from './state.js';

const TERM = 8 * SECOND;
const RENEWAL = TERM / 4;

export class LeaseLost extends Error {}

/**
 * The sole right to deliver for one table. Every write expects the last one, so a holder that was
 * too slow, and has been replaced, can record nothing more.
 */
export class Lease {
  readonly #holder = randomUUID().slice(0, 8);
  #renewals: NodeJS.Timeout | undefined;
  #lastWrite: Promise<unknown> = Promise.resolve();
  /** The state as of the last `save`, which is all that a renewal may write. */
  #saved: Delivery;

  private constructor(
    private readonly store: Store,
    private readonly tableId: string,
    private readonly now: () => number,
    private text: string | null,
    readonly state: Delivery,
  ) {
    this.#saved = structuredClone(state);
  }

  /** Null if another worker has the table. */
  static async take(store: Store, tableId: string, now: () => number): Promise<Lease | null> {
    const text = await readDeliveryText(store, tableId);
    const state = decodeDelivery(text, tableId);
    if (state.lease && state.lease.until > now()) return null;
    const lease = new Lease(store, tableId, now, text, state);
    if (!(await lease.#hold(null, []))) return null;
    // A renewal that fails shows at the next save.
    lease.#renewals = setInterval(() => lease.#hold(null, []).catch(() => {}), RENEWAL).unref();
    return lease;
  }

  async save(...alongside: Write[]): Promise<void> {
    if (!(await this.#hold(structuredClone(this.state), alongside))) throw new LeaseLost();
  }

  /** Gives the table back, next due at `dueAt`. False, and still held, if `unchanged` no longer holds. */
  release(dueAt: number, unchanged: readonly Expectation[] = []): Promise<boolean> {
    return this.#inOrder(async () => {
      const released = await this.#write({ ...this.state, lease: null }, dueAt, unchanged, []);
      if (released) this.drop();
      return released;
    });
  }

  /** Stops renewing; the lease then runs out by itself. */
  drop(): void {
    clearInterval(this.#renewals);
    this.#renewals = undefined;
  }

  #hold(state: Delivery | null, alongside: Write[]): Promise<boolean> {
    const isRenewal = state === null && this.#renewals !== undefined;
    return this.#inOrder(async () => {
      if (isRenewal && this.#renewals === undefined) return false;
      this.#saved = state ?? this.#saved;
      const lease = { holder: this.#holder, until: this.now() + TERM };
      return this.#write({ ...this.#saved, lease }, lease.until, [], alongside);
    });
  }

  #inOrder(write: () => Promise<boolean>): Promise<boolean> {
    const result = this.#lastWrite.then(write, write);
    this.#lastWrite = result;
    return result;
  }

  async #write(state: Delivery, dueAt: number, expected: readonly Expectation[], alongside: Write[]) {
    const name = tableNames(this.tableId).delivery;
    const value = encode(state);
    const written = await this.store.commit(
      bucketOfTable(this.tableId),
      [{ name, value: this.text }, ...expected],
      [
        { op: 'put', name, value },
        { op: 'rank', name: DUE, member: this.tableId, score: dueAt },
        ...alongside,
      ],
    );
    if (written) this.text = value;
    return written;
  }
}
