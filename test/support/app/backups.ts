import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { GAME_MODULES } from '../../../commands/catalog.js';
import { entriesIn, writeBackup } from '../../../src/backup/file.js';
import { Journal } from '../../../src/backup/journal.js';
import { restoreBackup } from '../../../src/backup/restore.js';
import { scratchFolder } from '../scratch.js';

/** Gives the path of a new backup. */
export async function backupOf(store): Promise<string> {
  const path = join(scratchFolder(), 'games.backup');
  await writeBackup(store, path);
  return path;
}

/** Restores a backup into a test app's store, as `portolan restore` does between two runs of the bot. */
export async function restoreInto(app, path: string, dataDir = scratchFolder()): Promise<void> {
  await app.stop();
  const file = await open(path);
  const games = GAME_MODULES.map(({ game }) => game);
  const now = () => app.now;
  const journal = await Journal.open(dataDir, { warn: (text) => expect.fail(text) }, now);
  await restoreBackup({ store: app.store, journal, games, now }, entriesIn(file)).finally(() => file.close());
  await app.restart();
}
