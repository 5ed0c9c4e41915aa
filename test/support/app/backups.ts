import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { GAME_MODULES } from '../../../commands/catalog.js';
import { entriesIn, writeBackup } from '../../../src/backup/file.js';
import { restoreBackup } from '../../../src/backup/restore.js';
import { scratchFolder } from '../scratch.js';

/** Gives the path of a new backup. */
export async function backupOf(store): Promise<string> {
  const path = join(scratchFolder(), 'games.backup');
  await writeBackup(store, path);
  return path;
}

/** Restores a backup into a test app's store, as `portolan restore` does between two runs of the bot. */
export async function restoreInto(app, path: string): Promise<void> {
  await app.stop();
  const file = await open(path);
  const games = GAME_MODULES.map(({ game }) => game);
  await restoreBackup({ store: app.store, games, now: () => app.now }, entriesIn(file)).finally(() =>
    file.close(),
  );
  await app.restart();
}
