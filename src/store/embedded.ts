import { mkdirSync } from 'node:fs';
import type { RootDatabase } from 'lmdb';
import type { Logger } from 'pino';
import { checkWrites } from './check-writes.js';
import { withinDeadline } from './deadline.js';
import { explainDiskError } from './embedded-advice.js';
import { LMDB_OPTIONS } from './embedded-files.js';
import { EmbeddedLayout } from './embedded-layout.js';
import { open } from './lmdb.js';
import { type Key, type Store, StoreDown, type Write } from './store.js';

const KEYS_PER_PAGE = 500;
const REPORT_EVERY_MS = 30_000;
const PROBE_WRITES: Write[] = [
  { op: 'put', name: '', value: '' },
  { op: 'remove', name: '' },
];

function openFolder(folder: string): RootDatabase {
  // Private, because the folder holds every player's hand.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    return open({ path: folder, ...LMDB_OPTIONS });
  } catch (cause) {
    throw new Error(
      `The store in ${folder} cannot be opened (${cause instanceof Error ? cause.message : cause}). ` +
        'Check its owner; if it is damaged, move it aside and restore a backup.',
    );
  }
}

/**
 * A store in one folder. LMDB's locks let a second process, such as a backup, use it at the same time. Ask
 * `findDamage` first, unless the folder is new.
 */
export function openEmbeddedStore(folder: string, log?: Logger): Store {
  const root = openFolder(folder);
  const layout = new EmbeddedLayout(root);
  let closed = false;
  let lastCommitSucceeded = true;
  let reportedAt = -Infinity;
  let recoveryIsDue = false;

  function reportFailure(error: StoreDown): void {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    recoveryIsDue = true;
    log?.error({ err: error }, `${explainDiskError(folder, error.cause)} Play then resumes by itself.`);
  }

  async function readLatest<T>(read: () => T): Promise<T> {
    if (closed) throw new StoreDown(false);
    // Otherwise another process's latest commit might not be seen.
    root.resetReadTxn();
    return read();
  }

  const commit: Store['commit'] = async (bucket, expected, writes) => {
    checkWrites(writes);
    if (closed) throw new StoreDown(false);
    // LMDB batches commits into one transaction. A child transaction that throws is undone alone.
    const committed = root.childTransaction(() => {
      if (expected.some(({ name, value }) => layout.text({ bucket, name }) !== value)) return false;
      for (const write of writes) layout.write(bucket, write);
      return true;
    });
    try {
      const succeeded = await withinDeadline(committed.catch(explainFailedCommit), true);
      lastCommitSucceeded ||= succeeded;
      if (succeeded && recoveryIsDue) {
        recoveryIsDue = false;
        log?.info('The embedded store can be written again.');
      }
      return succeeded;
    } catch (error) {
      lastCommitSucceeded = false;
      if (error instanceof StoreDown) reportFailure(error);
      throw error;
    }
  };

  return {
    read: (bucket, names) => readLatest(() => names.map((name) => layout.text({ bucket, name }))),
    items: (key, start, end) => readLatest(() => layout.items(key, start, end)),
    lowest: (key, maxScore, limit) => readLatest(() => layout.lowest(key, maxScore, limit)),
    snapshot: (bucket, names) => readLatest(() => names.map((name) => layout.content({ bucket, name }))),
    commit,

    async ping() {
      await readLatest(() => undefined);
      // After a failed write, only another write can show that the disk works again.
      if (!lastCommitSucceeded) await commit(0, [], PROBE_WRITES);
    },

    async *keys() {
      let page: Key[] = [];
      do {
        page = await readLatest(() => layout.keysAfter(page.at(-1), KEYS_PER_PAGE));
        yield* page;
      } while (page.length === KEYS_PER_PAGE);
    },

    async close() {
      if (closed) return;
      closed = true;
      await root.close();
    },
  };
}

/** When a disk write fails, lmdb gives the reason in a second rejected promise, `commitError`. */
async function explainFailedCommit(error: unknown): Promise<never> {
  if (!(error instanceof Error && 'commitError' in error)) throw error;
  throw new StoreDown(false, { cause: await Promise.resolve(error.commitError).catch((cause) => cause) });
}
