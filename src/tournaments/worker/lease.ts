import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { range } from '../../lists.js';
import { BUCKETS, type Store } from '../../store/store.js';
import { readText, StoredKind } from '../../store/stored-kind.js';
import { isHeldByAnother, LEASE_TERM, LeaseLost } from '../../tables/worker/lease.js';
import { BUCKET, DUE, FENCE, namesOf, type TournamentRef } from '../storage/keys.js';

const leaseKind = new StoredKind(z.object({ holder: z.string(), until: z.number() }));

export interface LeaseOptions {
  readonly store: Store;
  readonly leaseHolder: string;
  now(): number;
}

/** One process's sole right to run a tournament. Each write expects the one before it. */
export class TournamentLease {
  #text: string | null = null;
  /** As it was when the lease was taken. */
  #mark: string | null = null;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly options: LeaseOptions,
    private readonly ref: TournamentRef,
  ) {}

  /** False if another process has it. */
  async take(): Promise<boolean> {
    const { store, leaseHolder, now } = this.options;
    const { lease, mark } = namesOf(this.ref);
    [this.#text = null, this.#mark = null] = await store.read(BUCKET, [lease, mark]);
    const isAbandoned = this.#text !== null;
    if (isHeldByAnother(leaseKind.decodeUnlessDamaged(this.#text, lease), leaseHolder, now())) return false;
    if (!(await this.#write())) return false;
    // The last holder may only be paused, with a write to any bucket ready to be sent.
    const fence = { op: 'put', name: FENCE, value: randomUUID() } as const;
    if (isAbandoned) await Promise.all(range(BUCKETS).map((bucket) => store.commit(bucket, [], [fence])));
    return true;
  }

  /**
   * The store, with commits that are made only while this lease is held. A table is in another bucket than the lease,
   * so a commit expects its bucket's fence as that was before the lease was last confirmed.
   */
  fencedStore(): Store {
    const { store } = this.options;
    const commit: Store['commit'] = async (bucket, expected, writes) => {
      const fence = { bucket, name: FENCE };
      const value = await readText(store, fence);
      await this.renew();
      if (await store.commit(bucket, [...expected, { name: FENCE, value }], writes)) return true;
      // It may be another tournament's lease that has changed hands.
      return (await readText(store, fence)) !== value && commit(bucket, expected, writes);
    };
    return { ...store, commit };
  }

  async renew(): Promise<void> {
    const written = this.#lastWrite.then(() => this.#write());
    this.#lastWrite = written.catch(() => {});
    if (!(await written)) throw new LeaseLost();
  }

  /** Gives false if the tournament has changed since the lease was taken. It then stays due. */
  async release(dueAt: number): Promise<boolean> {
    const { store } = this.options;
    const { lease, mark } = namesOf(this.ref);
    await this.#lastWrite;
    const held = { name: lease, value: this.#text };
    const end = { op: 'remove', name: lease } as const;
    const due = { op: 'rank', name: DUE, member: this.ref, score: dueAt } as const;
    if (await store.commit(BUCKET, [held, { name: mark, value: this.#mark }], [end, due])) return true;
    await store.commit(BUCKET, [held], [end]);
    return false;
  }

  /** While it is held the tournament is due, so that another process finds it if this one dies. */
  async #write(): Promise<boolean> {
    const { store, leaseHolder, now } = this.options;
    const name = namesOf(this.ref).lease;
    const value = leaseKind.encode({ holder: leaseHolder, until: now() + LEASE_TERM });
    const isWritten = await store.commit(
      BUCKET,
      [{ name, value: this.#text }],
      [
        { op: 'put', name, value },
        { op: 'rank', name: DUE, member: this.ref, score: 0 },
      ],
    );
    if (isWritten) this.#text = value;
    return isWritten;
  }
}
