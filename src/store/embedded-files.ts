import { join, resolve } from 'node:path';

/** The same for every process that opens the store. A map size is not set: LMDB grows it as needed. */
export const LMDB_OPTIONS = {
  noSubdir: false,
  // If true, a commit would resolve before it reached the disk.
  overlappingSync: false,
  // If true, a failed disk write would also cause an unhandled rejection.
  eventTurnBatching: false,
};

export function embeddedFolder(dataDir: string): string {
  return resolve(dataDir, 'bot');
}

export function dataFile(folder: string): string {
  return join(folder, 'data.mdb');
}
