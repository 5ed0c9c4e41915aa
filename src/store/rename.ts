import { closeSync, fsyncSync, openSync, renameSync } from 'node:fs';

const BUSY_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [10, 20, 50, 100, 200, 500];

/** Windows refuses to rename a file that is open, and a virus scanner opens each new file for a moment. */
export function renameWithRetries(from: string, to: string): void {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}

/** Makes a new name in the folder survive a power cut, where the system allows it. */
export function syncFolder(folder: string): void {
  let handle: number | undefined;
  try {
    handle = openSync(folder, 'r');
    fsyncSync(handle);
  } catch {
    // Windows and some network disks cannot sync a folder. The file itself is already synced.
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}
