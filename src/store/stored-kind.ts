import { type ZodType, z } from 'zod';
import type { Result } from '../result.js';
import type { Key, Store, Write } from './store.js';

/** The message names only the key, because the value, or a parser's complaint about it, may show a hand. */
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

/** For a `catch`. Gives null for a value that is unreadable for one of these reasons, and rethrows all else. */
export function nullIfUnreadable(...reasons: Unreadable['reason'][]): (error: unknown) => null {
  return (error) => {
    if (error instanceof Unreadable && reasons.includes(error.reason)) return null;
    throw error;
  };
}

/**
 * Turns a value of one format into one of the next. Gives undefined if the value does not fit its format.
 * `Context` is whatever else it needs to know, which the reader of such a value passes.
 */
export type Migration<Context extends unknown[] = []> = (
  value: unknown,
  ...context: Context
) => object | undefined;

export function migration<Old, Context extends unknown[] = []>(
  schema: ZodType<Old>,
  upgrade: (old: Old, ...context: Context) => object,
): Migration<Context> {
  return (value, ...context) => {
    const parsed = schema.safeParse(value);
    return parsed.success ? upgrade(parsed.data, ...context) : undefined;
  };
}

/** For a format that only adds to the one before. Its number keeps an older build from misreading what was added. */
export const onlyAdds = migration(z.looseObject({}), (old) => old);

const versionedSchema = z.looseObject({ format: z.int().min(1) });

export function parseStored(text: string, key: string): z.infer<typeof versionedSchema> {
  try {
    return versionedSchema.parse(JSON.parse(text));
  } catch {
    throw new Unreadable('damaged', key);
  }
}

/**
 * One kind of stored value, written as JSON with a `format` number. To change a kind, change its schema and
 * add a migration: the first one leads from format 1 to format 2, and so on.
 */
export class StoredKind<T extends object, Context extends unknown[] = []> {
  readonly format: number;

  constructor(
    private readonly schema: ZodType<T>,
    private readonly migrations: readonly Migration<Context>[] = [],
  ) {
    this.format = migrations.length + 1;
  }

  encode(value: T): string {
    return JSON.stringify({ format: this.format, ...value });
  }

  put(name: string, value: T): Write {
    return { op: 'put', name, value: this.encode(value) };
  }

  decode(text: string, key: string, ...context: Context): T {
    return this.fromParsed(parseStored(text, key), key, ...context);
  }

  fromParsed({ format, ...stored }: z.infer<typeof versionedSchema>, key: string, ...context: Context): T {
    if (format > this.format) throw new Unreadable('newer', key);
    const current = this.migrations
      .slice(format - 1)
      .reduce<unknown>((old, upgrade) => upgrade(old, ...context), stored);
    const parsed = this.schema.safeParse(current);
    if (!parsed.success) throw new Unreadable('damaged', key);
    return parsed.data;
  }

  /** For a value that can be made again. A damaged one counts as absent, but a newer one still throws. */
  decodeUnlessDamaged(this: StoredKind<T>, text: string | null | undefined, key: string): T | null {
    try {
      return typeof text === 'string' ? this.decode(text, key) : null;
    } catch (error) {
      return nullIfUnreadable('damaged')(error);
    }
  }

  async read(this: StoredKind<T>, store: Store, key: Key): Promise<T | null> {
    const text = await readText(store, key);
    return text === null ? null : this.decode(text, key.name);
  }

  /** Replaces a value by compare-and-set. `edit` gets null for one that is absent or damaged, and may be called again. */
  async update(
    this: StoredKind<T>,
    store: Store,
    key: Key,
    edit: (old: T | null) => Result<T>,
  ): Promise<Result<T>> {
    const { bucket, name } = key;
    for (;;) {
      const text = await readText(store, key);
      const edited = edit(this.decodeUnlessDamaged(text, name));
      if (!edited.ok || (await store.commit(bucket, [{ name, value: text }], [this.put(name, edited.value)])))
        return edited;
    }
  }
}

export async function readText(store: Store, { bucket, name }: Key): Promise<string | null> {
  const [text] = await store.read(bucket, [name]);
  return text ?? null;
}
