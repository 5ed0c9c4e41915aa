import { mkdirSync } from 'node:fs';
import { open } from 'lmdb';
import { Layout } from './embedded-layout.js';
import { checkWrites, withinDeadline } from './guards.js';
import { type Key, type Store, StoreDown } from './store.js';

const KEYS_PER_PAGE = 500;

/** A store in one folder. LMDB's locks let a second process, such as a backup, use it at the same time. */
export function openEmbeddedStore(folder: string): Store {
  // The folder holds every player's hand.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // With overlapping sync, a commit would resolve before it had reached the disk.
  const root = open({ path: folder, noSubdir: false, overlappingSync: false });
  const layout = new Layout(root);
  let closed = false;

  async function reading<T>(read: () => T): Promise<T> {
    if (closed) throw new StoreDown(false);
    // Otherwise another process's latest commit might not be seen.
    root.resetReadTxn();
    return read();
  }

  return {
    read: (bucket, names) => reading(() => names.map((name) => layout.text({ bucket, name }))),
    items: (key, start, end) => reading(() => layout.items(key, start, end)),
    lowest: (key, maxScore, limit) => reading(() => layout.lowest(key, maxScore, limit)),
    snapshot: (bucket, names) => reading(() => names.map((name) => layout.content({ bucket, name }))),
    ping: () => reading(() => undefined),

    async commit(bucket, expected, writes) {
      checkWrites(writes);
      if (closed) throw new StoreDown(false);
      // Commits share a transaction and a sync; as a child, one that throws is undone alone.
      const committed = root.childTransaction(() => {
        if (expected.some(({ name, value }) => layout.text({ bucket, name }) !== value)) return false;
        for (const write of writes) layout.write(bucket, write);
        return true;
      });
      return withinDeadline(committed.catch(explainFailedCommit), true);
    },

    async *keys() {
      let page: Key[] = [];
      do {
        page = await reading(() => layout.keysAfter(page.at(-1), KEYS_PER_PAGE));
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

/** When the disk refuses a transaction, lmdb gives the reason as a second rejected promise. */
async function explainFailedCommit(error: unknown): Promise<never> {
  if (!(error instanceof Error && 'commitError' in error)) throw error;
  throw new StoreDown(true, { cause: await Promise.resolve(error.commitError).catch((cause) => cause) });
}
