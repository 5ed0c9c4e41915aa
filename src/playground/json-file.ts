import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Logger } from 'pino';
import type { ZodType } from 'zod';

/** A crash leaves the old file or the new one, never half of each. */
export function saveJson(path: string, value: unknown): void {
  writeFileSync(`${path}.new`, JSON.stringify(value), { flush: true });
  renameSync(`${path}.new`, path);
}

/** Null if there is no such file. A damaged one is set aside, so that it costs only itself. */
export function loadJson<T>(path: string, schema: ZodType<T>, log: Logger): T | null {
  if (!existsSync(path)) return null;
  const text = readFileSync(path, 'utf8');
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    renameSync(path, `${path}.damaged`);
    log.warn(`${path} is damaged. The playground goes on without it, and keeps it as ${path}.damaged.`);
    return null;
  }
}
