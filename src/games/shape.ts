import type { ZodType } from 'zod';
import { ok, type Result, refuse } from '../result.js';

/** Reads the part of a record at `path`, or says which field is wrong and how. */
export function readShape<T>(schema: ZodType<T>, written: unknown, path: string): Result<T> {
  const parsed = schema.safeParse(written);
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  const field = [path, ...(issue?.path ?? []).map(String)].filter(Boolean).join('.');
  return refuse('record-bad-field', { field: field || 'record', problem: issue?.message ?? '' });
}
