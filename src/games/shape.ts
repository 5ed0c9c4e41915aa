import { type ZodType, z } from 'zod';
import { ok, type Result, refuse } from '../result.js';

/** The type of what a schema reads, with every field and list read-only. */
export type Parsed<Schema> = DeepReadonly<z.infer<Schema>>;
type DeepReadonly<T> = { readonly [Key in keyof T]: DeepReadonly<T[Key]> };

const MAX_ITEMS = 1000;
const MAX_TEXT_LENGTH = 1000;

/** Stops at the first limit that is passed, so its cost does not grow with the length of a list. */
function sizeProblem(part: unknown): string | undefined {
  const pending = [part];
  let items = 0;
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === 'string' && value.length > MAX_TEXT_LENGTH)
      return `it holds a text of more than ${MAX_TEXT_LENGTH} characters`;
    if (typeof value !== 'object' || value === null) continue;
    const names = Array.isArray(value) ? null : Object.keys(value);
    items += (names ?? (value as unknown[])).length;
    if (items > MAX_ITEMS) return `it holds more than ${MAX_ITEMS} items`;
    pending.push(...(names ?? []), ...Object.values(value));
  }
  return undefined;
}

/** Limits the size of a part before its schema reads it. A schema reports every bad item, and millions take gigabytes. */
export const smallPart = z.unknown().superRefine((part, context) => {
  const message = sizeProblem(part);
  if (message) context.addIssue({ code: 'custom', message });
});

/** Reads the part of a record at `path`, or says which field is wrong and how. */
export function readShape<T>(schema: ZodType<T>, written: unknown, path: string): Result<T> {
  const parsed = schema.safeParse(written);
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  const field = [path, ...(issue?.path ?? []).map(String)].filter(Boolean).join('.');
  return refuse('record-bad-field', { field: field || 'record', problem: issue?.message ?? '' });
}
