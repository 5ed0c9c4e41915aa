import type { Write } from '../store/store.js';

export const NEVER = Number.POSITIVE_INFINITY;
/** The first place in a list of due jobs. It is for work that has been started. */
export const DUE_NOW = 0;
/** A place for new work. It keeps the order of `time`, but has passed by the clock of every process. */
export const dueSince = (time: number) => Math.floor(time / 1000);

/** Says where the store keeps the jobs of one kind. A job's lease and its lists are in the job's own bucket. */
export interface JobKind {
  /** Names the job in the log and in metrics. */
  readonly name: string;
  /** The buckets that can hold such jobs. */
  readonly buckets: readonly number[];
  /** The name of the list that ranks the jobs' ids by when each is next due. */
  readonly due: string;
  /** The name of the list of jobs that keep failing by a fault of ours. */
  readonly deadLetters: string;
  bucketOf(id: string): number;
}

export interface JobRef {
  readonly kind: JobKind;
  readonly id: string;
}

/** Unique among the jobs of all kinds. */
export const nameOf = ({ kind, id }: JobRef) => `${kind.name}:${id}`;

/** Add this to the commit that gives a job its work. `NEVER` takes the job off the list. */
export function dueWrite({ kind, id }: JobRef, time: number): Write {
  return time === NEVER
    ? { op: 'unrank', name: kind.due, member: id }
    : { op: 'rank', name: kind.due, member: id, score: time };
}
