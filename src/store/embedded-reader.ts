// A program that reads a whole embedded store, and prints what is wrong with it. See embedded-damage.ts.
import { mkdirSync, statSync, writeSync } from 'node:fs';
import { constants } from 'node:os';
import { ABORT, open, type RootDatabase } from 'lmdb';
import { z } from 'zod';
import { dataFile, LMDB_OPTIONS } from './embedded-files.js';

const DAMAGE_ERRORS =
  /MDB_(INVALID|CORRUPTED|PAGE_NOTFOUND|VERSION_MISMATCH|INCOMPATIBLE|BAD_TXN|PROBLEM|CURSOR_FULL)/;
const UNREADABLE = 'part of it cannot be read';
const CUT_SHORT = 'it is cut short';
const TRIAL_WRITE_BYTES = 2 ** 20;

const statsSchema = z.object({ entryCount: z.number(), pageSize: z.number(), lastPageNumber: z.number() });

/** LMDB may end a range early at a bad page, with no error. So the rows are counted. */
function hasAllRows(root: RootDatabase, name: string): boolean {
  const rows = root.openDB({ name, keyEncoding: 'binary', encoding: 'json' });
  const { entryCount } = statsSchema.parse(rows.getStats());
  let count = 0;
  for (const _row of rows.getRange({ limit: entryCount + 1 })) count++;
  return count === entryCount;
}

/** Only a write reads the list of free pages. A large value makes LMDB search far in it. */
function takesWrites(root: RootDatabase): boolean {
  let written = false;
  root.transactionSync(() => {
    root.putSync('trial', Buffer.alloc(TRIAL_WRITE_BYTES));
    // A write that meets a bad page throws nothing.
    written = root.doesExist('trial');
    return ABORT;
  });
  return written;
}

/** A compact copy visits every page that is in use. */
async function tryCopying(root: RootDatabase, scratch: string): Promise<void> {
  mkdirSync(scratch, { mode: 0o700 });
  // Only a crash counts. The copy also fails on a full disk, and for pages that are merely unused.
  await root.backup(scratch, true).catch(() => undefined);
}

async function damageIn(root: RootDatabase, folder: string, scratch: string): Promise<string> {
  const { pageSize, lastPageNumber } = statsSchema.parse(root.getStats());
  // The size is read second, because a running bot writes pages before it counts them.
  const { size } = statSync(dataFile(folder));
  // A healthy file can lack whole pages at its end, if they were freed before they were written.
  const isShort = size < (lastPageNumber + 1) * pageSize;
  if (isShort && size % pageSize !== 0) return CUT_SHORT;
  const names = [...root.getKeys()].map(String);
  const isWhole = names.length === statsSchema.parse(root.getStats()).entryCount;
  if (!isWhole || !names.every((name) => hasAllRows(root, name))) return isShort ? CUT_SHORT : UNREADABLE;
  if (!takesWrites(root)) return UNREADABLE;
  if (isShort) await tryCopying(root, scratch);
  return '';
}

/** Junk in the file's head asks for an impossible map. A real lack of memory would stop a new store too. */
async function asksForImpossibleMap(error: unknown, folder: string, scratch: string): Promise<boolean> {
  const { code } = error as { code?: unknown };
  if (code !== constants.errno.ENOMEM && code !== constants.errno.EINVAL) return false;
  const mapSize = 2 ** 24 + 8 * statSync(dataFile(folder)).size;
  await open({ path: scratch, ...LMDB_OPTIONS, mapSize }).close();
  return true;
}

const [folder = '', scratch = ''] = process.argv.slice(2);
// The first line shows that a crash came from the store, and not from starting Node or loading LMDB.
writeSync(process.stdout.fd, 'reading\n');
try {
  const root = open({ path: folder, ...LMDB_OPTIONS });
  writeSync(process.stdout.fd, await damageIn(root, folder, scratch));
  await root.close();
} catch (error) {
  // Any other error, such as a missing permission, is reported when the store is opened for use.
  const isDamage =
    error instanceof SyntaxError ||
    DAMAGE_ERRORS.test(String(error)) ||
    (await asksForImpossibleMap(error, folder, scratch));
  if (isDamage) writeSync(process.stdout.fd, UNREADABLE);
}
