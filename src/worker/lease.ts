import { randomBytes } from 'node:crypto';
import PQueue from 'p-queue';
import { z } from 'zod';
import { isRecent } from '../clocks/system-clock.js';
import type { Expectation, Key, Store, Write } from '../store/store.js';
import { readText, StoredKind } from '../store/stored-kind.js';
import { DUE_NOW, dueWrite, type JobRef, nameOf } from './jobs.js';
import { LONGEST_PAUSE } from './retries.js';

export const LEASE_TERM = 8000;
/** In every bucket: a text that changes when a lease is taken from a holder that could still write to that bucket. */
const FENCE = 'fence';

const leaseKind = new StoredKind(
  z.object({
    holder: z.string(),
    renewedAt: z.number(),
    /** The other buckets that the holder may write to. */
    buckets: z.array(z.int()),
    /** Makes the text of each renewal differ from every other. */
    tag: z.string(),
  }),
);

const newTag = () => randomBytes(9).toString('base64url');

/** Leases and fences describe running processes, so they are no part of the bot's data. */
export const isLeaseKey = ({ name }: Key) => name === FENCE || name.startsWith('lease:');

export class LeaseLost extends Error {}

export interface LeaseOptions {
  readonly store: Store;
  readonly leaseHolder: string;
  now(): number;
}

interface Release {
  readonly expected?: readonly Expectation[];
  readonly writes?: readonly Write[];
  readonly isDeadLetter?: boolean;
}

/**
 * One process's sole right to run a job. Once another process has taken it over, no commit through `store` is made.
 *
 * A commit in the job's own bucket expects the lease itself. A commit in another bucket cannot, so it expects that
 * bucket's fence. The lease lists those buckets, and whoever takes the lease over first changes their fences.
 */
export class Lease {
  /** Its commits throw `LeaseLost` once the lease is lost. */
  readonly store: Store;
  readonly #key: Key;
  /** Each write expects the lease as the write before it left it. */
  readonly #writes = new PQueue({ concurrency: 1 });
  readonly #buckets = new Set<number>();
  #text: string | null = null;
  #renewedAt = 0;

  constructor(
    private readonly options: LeaseOptions,
    private readonly job: JobRef,
  ) {
    this.#key = { bucket: job.kind.bucketOf(job.id), name: `lease:${nameOf(job)}` };
    this.store = {
      ...options.store,
      commit: (bucket, expected, writes) =>
        bucket === this.#key.bucket
          ? this.#writes.add(() => this.#commitHere(expected, writes))
          : this.#commitElsewhere(bucket, expected, writes),
    };
  }

  get isHeld(): boolean {
    return this.#text !== null;
  }

  /** Gives false if another process has the job. A job stays due while it is held, in case its holder dies. */
  async take(): Promise<boolean> {
    const { store, leaseHolder, now } = this.options;
    const staysDue = [dueWrite(this.job, DUE_NOW)];
    if (await this.#replace(null, [], staysDue)) return true;
    const text = await readText(store, this.#key);
    const last = leaseKind.decodeUnlessDamaged(text, this.#key.name);
    if (last && last.holder !== leaseHolder && isRecent(last.renewedAt, LEASE_TERM, now())) return false;
    // The last holder may only be paused, with a commit ready to be sent.
    const newFence: Write = { op: 'put', name: FENCE, value: newTag() };
    await Promise.all((last?.buckets ?? []).map((bucket) => store.commit(bucket, [], [newFence])));
    return this.#replace(text, [], staysDue);
  }

  /** Throws if another process has taken the job over. */
  async renew(): Promise<void> {
    await this.store.commit(this.#key.bucket, [], []);
  }

  /** Call this before a request that no fence can stop. It renews a lease that is old, as after a pause of the process. */
  async confirm(): Promise<void> {
    if (!isRecent(this.#renewedAt, LEASE_TERM / 2, this.options.now())) await this.renew();
  }

  /** Gives the job back, to be due at `dueAt`. If an expectation fails, this gives false and the job is still held. */
  release(dueAt: number, { expected = [], writes = [], isDeadLetter }: Release = {}): Promise<boolean> {
    // After a short pause the job stays due. If this process dies, the next then goes on at once, whatever its clock
    // says, and sends a message again while its nonce is known.
    const isSoon = dueAt - this.options.now() <= LONGEST_PAUSE;
    const listing = { name: this.job.kind.deadLetters, member: this.job.id };
    const ending: Write[] = [
      { op: 'remove', name: this.#key.name },
      dueWrite(this.job, isSoon ? DUE_NOW : dueAt),
      isDeadLetter ? { op: 'rank', ...listing, score: this.options.now() } : { op: 'unrank', ...listing },
    ];
    return this.#writes.add(async () => {
      const isReleased = await this.#commitHere(expected, [...writes, ...ending]);
      if (isReleased) this.#text = null;
      return isReleased;
    });
  }

  async #commitHere(expected: readonly Expectation[], writes: readonly Write[]): Promise<boolean> {
    if (!this.isHeld) throw new LeaseLost();
    if (await this.#replace(this.#text, expected, writes)) return true;
    if ((await readText(this.options.store, this.#key)) !== this.#text) throw new LeaseLost();
    return false;
  }

  async #commitElsewhere(bucket: number, expected: readonly Expectation[], writes: readonly Write[]) {
    const { store } = this.options;
    let fence = await readText(store, { bucket, name: FENCE });
    this.#buckets.add(bucket);
    for (;;) {
      // The renewal shows that the job was still ours after the fence was read.
      await this.renew();
      if (await store.commit(bucket, [...expected, { name: FENCE, value: fence }], writes)) return true;
      // The fence also changes when another job's lease is taken over.
      const tried = fence;
      fence = await readText(store, { bucket, name: FENCE });
      if (fence === tried) return false;
    }
  }

  /** Writes our lease in the place of `old`, together with `writes`. */
  async #replace(old: string | null, expected: readonly Expectation[], writes: readonly Write[]) {
    const { store, leaseHolder: holder, now } = this.options;
    const { bucket, name } = this.#key;
    const renewedAt = now();
    const value = leaseKind.encode({ holder, renewedAt, buckets: [...this.#buckets], tag: newTag() });
    const put: Write = { op: 'put', name, value };
    if (!(await store.commit(bucket, [{ name, value: old }, ...expected], [put, ...writes]))) return false;
    this.#text = value;
    this.#renewedAt = renewedAt;
    return true;
  }
}
