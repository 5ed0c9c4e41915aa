import { type ExecFileException, execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../package-path.js';
import { dataFile } from './embedded-files.js';
import { renameWithRetries } from './rename.js';

const CRASH_SIGNALS = ['SIGBUS', 'SIGSEGV', 'SIGABRT', 'SIGFPE', 'SIGILL', 'SIGTRAP'];
/** Windows has exit codes instead: an abort (two forms), a bad address, a missing page, a division by zero. */
const CRASH_CODES = [3, 0xc0000409, 0xc0000005, 0xc0000006, 0xc0000094];

export class StoreDamaged extends Error {}

function crashed({ signal, code }: ExecFileException): boolean {
  return CRASH_SIGNALS.includes(signal ?? '') || CRASH_CODES.includes(Number(code));
}

/**
 * Says in a sentence how the store in a folder is damaged, or gives null. LMDB trusts its file, and kills
 * the process that reads a bad one. So another process reads it first.
 */
export async function findDamage(folder: string): Promise<string | null> {
  const file = dataFile(folder);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return null;
  // LMDB would take an empty file for a new store.
  const how = stats.size === 0 ? 'it is empty' : await runReader(folder);
  return how ? `The store's file ${file} is damaged: ${how}.` : null;
}

async function runReader(folder: string): Promise<string> {
  const reader = packagePath('dist', 'src', 'store', 'embedded-reader.js');
  // Deleted here, because the reader may crash while it writes there.
  const scratch = join(folder, `check-${randomUUID()}`);
  return new Promise<string>((resolve) => {
    execFile(process.execPath, [reader, folder, scratch], { windowsHide: true }, (error, stdout) => {
      const [begun, found] = stdout.split('\n');
      resolve(found || (begun && error && crashed(error) ? 'it is cut short or overwritten' : ''));
    });
  }).finally(() => rmSync(scratch, { recursive: true, force: true }));
}

/** Moves a damaged store out of the way, and gives its new path. */
export function moveAside(folder: string): string {
  // Windows allows no colon in a name.
  const kept = `${folder}-damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`;
  renameWithRetries(folder, kept);
  return kept;
}
