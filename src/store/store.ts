import { createHash } from 'node:crypto';

/**
 * Keys are spread over a fixed number of buckets, and a commit is atomic within one. On Redis a
 * bucket is a hash tag, so this holds on a cluster. Changing the number would strand every key.
 */
export const BUCKETS = 64;

export function bucketOf(id: string): number {
  return createHash('sha1').update(id).digest().readUInt8(0) % BUCKETS;
}

export interface Key {
  readonly bucket: number;
  readonly name: string;
}

/** A name holds a text, a list of texts, or a set of members ranked by score. An empty one does not exist. */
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
  /** Texts, all as of one moment. */
  read(bucket: number, names: readonly string[]): Promise<(string | null)[]>;
  /** Items of a list from index `start` up to, but not including, `end`. */
  items(key: Key, start: number, end: number): Promise<string[]>;
  /** Up to `limit` members with a score of at most `maxScore`, lowest first. */
  lowest(key: Key, maxScore: number, limit: number): Promise<Ranked[]>;
  /** Makes all the writes, in order, if every expectation holds; otherwise none, and gives false. */
  commit(bucket: number, expected: readonly Expectation[], writes: readonly Write[]): Promise<boolean>;

  /** Every key, perhaps more than once. For backups only: no request may scan. */
  keys(): AsyncIterable<Key>;
  /** Whatever these names hold, all as of one moment. */
  snapshot(bucket: number, names: readonly string[]): Promise<(Content | null)[]>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export class StoreDown extends Error {
  /** `uncertain` is true if a commit was sent, and so may have been made or may yet be. */
  constructor(
    readonly uncertain: boolean,
    options?: ErrorOptions,
  ) {
    super('The store is not answering', options);
  }
}
