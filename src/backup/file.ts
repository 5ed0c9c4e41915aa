import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { renameWithRetries, syncFolder } from '../store/rename.js';
import type { Store } from '../store/store.js';
import { tableAt } from '../tables/storage/keys.js';
import { collect } from './collect.js';
import { decodeBackup, type Entry, encodeBackup } from './format.js';

const WRITE_SIZE = 2 ** 18;
const READ_SIZE = 2 ** 16;

async function* chunksOf(file: FileHandle): AsyncGenerator<Buffer> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(READ_SIZE), 0, READ_SIZE, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** Always reads from the start of the file. */
export function entriesIn(file: FileHandle): AsyncIterable<Entry> {
  return decodeBackup(chunksOf(file));
}

/** Reads the whole file and gives the number of its tables, or throws `BadBackup`. */
export async function verify(file: FileHandle): Promise<number> {
  // A table that ended during the backup is in it twice.
  const ids = new Set<string>();
  for await (const entry of entriesIn(file)) if (tableAt(entry) !== null) ids.add(entry.name);
  return ids.size;
}

/** The file gets its name only after it has been written, synced and checked. Gives the number of its tables. */
export async function writeBackup(store: Store, path: string, signal?: AbortSignal): Promise<number> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  // Only its owner may read it, because it holds every player's hand.
  const file = await open(draft, 'wx+', 0o600);
  try {
    let text = '';
    for await (const line of encodeBackup(collect(store))) {
      signal?.throwIfAborted();
      text += line;
      if (text.length < WRITE_SIZE) continue;
      await file.appendFile(text);
      text = '';
    }
    await file.appendFile(text);
    await file.sync();
    const tables = await verify(file);
    await file.close();
    renameWithRetries(draft, path);
    syncFolder(dirname(path));
    return tables;
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}
