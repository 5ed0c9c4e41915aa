import { type ZodType, z } from 'zod';
import type { Key, Store } from '../store/store.js';

/** The version of everything that tables keep in the store. */
const FORMAT = 1;

/** It names the key alone: the value, and any parser's complaint about it, may hold a hand. */
export class Unreadable extends Error {
  constructor(
    readonly reason: 'damaged' | 'newer',
    key: string,
  ) {
    super(
      reason === 'newer'
        ? `${key} was written by a newer Portolan and is left untouched. Upgrade to serve it.`
        : `${key} cannot be read. Restore it from a backup.`,
    );
  }
}

const versioned = z.object({ format: z.int().min(1) });

export function decode<T>(schema: ZodType<T>, text: string, key: string): T {
  let written: unknown;
  try {
    written = JSON.parse(text);
  } catch {
    throw new Unreadable('damaged', key);
  }
  const format = versioned.safeParse(written).data?.format;
  if (format !== undefined && format > FORMAT) throw new Unreadable('newer', key);
  const parsed = schema.safeParse(written);
  if (format === undefined || !parsed.success) throw new Unreadable('damaged', key);
  return parsed.data;
}

/** For a `catch`: gives null for a value that cannot be read for one of these reasons, and rethrows all else. */
export function forgiving(...reasons: Unreadable['reason'][]): (error: unknown) => null {
  return (error) => {
    if (error instanceof Unreadable && reasons.includes(error.reason)) return null;
    throw error;
  };
}

/** For a value that can be made anew: a damaged one counts as absent, but a newer one still throws. */
export function decodeOrNull<T>(schema: ZodType<T>, text: string | null, key: string): T | null {
  try {
    return text === null ? null : decode(schema, text, key);
  } catch (error) {
    return forgiving('damaged')(error);
  }
}

export function encode(value: object): string {
  return JSON.stringify({ format: FORMAT, ...value });
}

export async function readText(store: Store, { bucket, name }: Key): Promise<string | null> {
  const [text] = await store.read(bucket, [name]);
  return text ?? null;
}

export async function readValue<T>(store: Store, key: Key, schema: ZodType<T>): Promise<T | null> {
  const text = await readText(store, key);
  return text === null ? null : decode(schema, text, key.name);
}

/** Every member of a ranking that is known to stay small. */
export async function readMembers(store: Store, key: Key, maxScore = Number.MAX_SAFE_INTEGER) {
  return (await store.lowest(key, maxScore, 100_000)).map(({ member }) => member);
}
