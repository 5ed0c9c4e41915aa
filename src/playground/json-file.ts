import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Logger } from 'pino';
import type { ZodType } from 'zod';
import { renameWithRetries } from '../store/rename.js';

/** Writes and then renames, so that a crash never leaves a half-written file. */
export function saveJson(path: string, value: unknown): void {
  writeFileSync(`${path}.new`, JSON.stringify(value), { flush: true });
  renameWithRetries(`${path}.new`, path);
}

/** Null if the file is missing or damaged. A damaged file is renamed, so that startup can continue. */
export function loadJson<T>(path: string, schema: ZodType<T>, log: Logger): T | null {
  if (!existsSync(path)) return null;
  const text = readFileSync(path, 'utf8');
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    renameWithRetries(path, `${path}.damaged`);
    log.warn(`${path} is damaged. The playground goes on without it, and keeps it as ${path}.damaged.`);
    return null;
  }
}
