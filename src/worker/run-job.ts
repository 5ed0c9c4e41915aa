import type { Logger } from 'pino';
import { StoreDown } from '../store/store.js';
import { Unreadable } from '../store/stored-kind.js';
import { HOUR } from '../time-units.js';
import { DUE_NOW, type JobRef } from './jobs.js';
import { LEASE_TERM, type Lease, LeaseLost } from './lease.js';

const RETRY_WHEN_HELD = 500;
const RETRY_WHEN_INTERRUPTED = 2000;
const RETRY_DEAD_LETTER = HOUR;

/** One job, while this process runs it. */
export interface Job extends JobRef {
  readonly lease: Lease;
  /** Set when this process has given the job more work. If it is still set at the end, the job is run again. */
  hasChanged: boolean;
  /** A runner may set this, to be called whenever `hasChanged` is set. */
  onChange?(): void;
  /** Wrap work that may be slow, so that other jobs do not wait for it. */
  slowly<T>(work: Promise<T>): Promise<T>;
}

/**
 * Does all that is due for one job, releases its lease, and gives the time at which to run it again. If the release
 * finds that the job has changed, the runner may keep the lease. The job is then run again at once.
 */
export type Runner = (job: Job) => Promise<number>;

export interface RunJobOptions {
  readonly log: Logger;
  now(): number;
  count(event: string): void;
  onStoreDown(): void;
}

/** Whether an error ends a job's whole run, though nothing is wrong with the job. */
export const isInterruption = (error: unknown) => error instanceof StoreDown || error instanceof LeaseLost;

export const isFromNewerBuild = (error: unknown): error is Unreadable =>
  error instanceof Unreadable && error.reason === 'newer';

async function runUnderLease({ now }: RunJobOptions, job: Job, run: Runner): Promise<number> {
  const { lease } = job;
  if (!(await lease.take())) return now() + RETRY_WHEN_HELD;
  // The runner has read nothing yet, so it will see every change that has been made.
  job.hasChanged = false;
  // If a renewal fails, the run's next write fails too.
  const renewing = setInterval(() => lease.renew().catch(() => {}), LEASE_TERM / 4);
  const dueAt = await run(job).finally(() => clearInterval(renewing));
  if (!lease.isHeld) return dueAt;
  await lease.release(DUE_NOW);
  job.hasChanged = true;
  return DUE_NOW;
}

/** Gives null for a job that only a newer build can run. It stays due, so that such a build finds it. */
async function setAside({ log, now, count }: RunJobOptions, { kind, id, lease }: Job, error: unknown) {
  if (isFromNewerBuild(error)) {
    if (lease.isHeld) await lease.release(DUE_NOW);
    log.warn({ [kind.name]: id }, error.message);
    return null;
  }
  const retryAt = now() + RETRY_DEAD_LETTER;
  log.error({ [kind.name]: id, err: error }, `A ${kind.name} is listed as a dead letter; the others go on`);
  count(`${kind.name}_set_aside`);
  if (lease.isHeld) await lease.release(retryAt, { isDeadLetter: true });
  return retryAt;
}

/** Never rejects. Gives the time at which to run the job again, or null if this build cannot run it. */
export async function runJob(options: RunJobOptions, job: Job, run: Runner): Promise<number | null> {
  const retrySoon = () => options.now() + RETRY_WHEN_INTERRUPTED;
  try {
    return await runUnderLease(options, job, run);
  } catch (error) {
    // The next try reads everything again, so a change needs no run of its own.
    job.hasChanged = false;
    if (error instanceof StoreDown) options.onStoreDown();
    return isInterruption(error) ? retrySoon() : setAside(options, job, error).catch(retrySoon);
  }
}
