import { createHash } from 'node:crypto';

/**
 * Keys are spread over a fixed number of buckets. A commit is atomic within one bucket. On Redis a bucket
 * is a hash tag, so this is also true on a cluster. If this number changed, stored keys would no longer be
 * found.
 */
export const BUCKETS = 64;

export function bucketOf(id: string): number {
  return createHash('sha1').update(id).digest().readUInt8(0) % BUCKETS;
}

export interface Key {
  readonly bucket: number;
  readonly name: string;
}

/**
 * A name holds a text, a list of texts, or a set of members ranked by score. An empty list or set is
 * deleted.
 */
export type Write =
  | { readonly op: 'put'; readonly name: string; readonly value: string }
  | { readonly op: 'append'; readonly name: string; readonly values: readonly string[] }
  /** Drops the first item of a list. */
  | { readonly op: 'shift'; readonly name: string }
  | { readonly op: 'rank'; readonly name: string; readonly member: string; readonly score: number }
  | { readonly op: 'unrank'; readonly name: string; readonly member: string }
  /** Removes whatever the name holds. */
  | { readonly op: 'remove'; readonly name: string };

/** The text that a name must still hold, or null if it must hold none. */
export interface Expectation {
  readonly name: string;
  readonly value: string | null;
}

export interface Ranked {
  readonly member: string;
  readonly score: number;
}

export type Content =
  | { readonly kind: 'text'; readonly value: string }
  | { readonly kind: 'list'; readonly values: readonly string[] }
  | { readonly kind: 'ranking'; readonly members: readonly Ranked[] };

/** Every method settles within about two seconds, and throws `StoreDown` if the store cannot answer. */
export interface Store {
  /** Reads several texts atomically. */
  read(bucket: number, names: readonly string[]): Promise<(string | null)[]>;
  /** Items of a list from index `start` up to, but not including, `end`. */
  items(key: Key, start: number, end: number): Promise<string[]>;
  /** Up to `limit` members with a score of at most `maxScore`, lowest first. */
  lowest(key: Key, maxScore: number, limit: number): Promise<Ranked[]>;
  /** If every expectation holds, makes all the writes in order. Otherwise makes none and returns false. */
  commit(bucket: number, expected: readonly Expectation[], writes: readonly Write[]): Promise<boolean>;

  /** Lists every key, possibly with repeats. Only for backups: a request must never scan the store. */
  keys(): AsyncIterable<Key>;
  /** Reads values of any kind atomically. */
  snapshot(bucket: number, names: readonly string[]): Promise<(Content | null)[]>;
  /** Calls `listener` whenever the server may be another one, or may have been restarted. */
  onReconnect?(listener: () => void): void;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export class StoreDown extends Error {
  /** `uncertain` is true if a commit was already sent. It may have been applied, or may be applied later. */
  constructor(
    readonly uncertain: boolean,
    options?: ErrorOptions,
  ) {
    super('The store is not answering', options);
  }
}

/** A key in the bucket of `id`, with a name such as `player:ID:tables`. */
export function keyOf(kind: string, id: string, ...rest: string[]): Key {
  return { bucket: bucketOf(id), name: [kind, id, ...rest].join(':') };
}
