import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts for the current test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'portolan-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
