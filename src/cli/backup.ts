import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { GAME_MODULES } from '../../commands/catalog.js';
import { stopSignals } from '../app/stop-signals.js';
import { hasNoStoreYet, withStore } from '../app/with-store.js';
import { entriesIn, verify, writeBackup } from '../backup/file.js';
import { holdsAnything } from '../backup/fill.js';
import { BadBackup } from '../backup/format.js';
import { Journal } from '../backup/journal.js';
import { countMissing, holdsTables } from '../backup/missing-games.js';
import { restoreBackup } from '../backup/restore.js';
import { isBotRunning, isBotWriting } from '../backup/running-bot.js';
import { explain, Failure, fileErrorText } from '../failure.js';
import { loadSettings } from '../settings/settings.js';
import { findDamage, moveAside } from '../store/embedded-damage.js';
import { dataFile, embeddedFolder } from '../store/embedded-files.js';
import { counted, print } from './output.js';

interface Options {
  readonly overwrite?: boolean;
  readonly check?: boolean;
}

export async function backUp(path: string, { overwrite }: Options): Promise<void> {
  const settings = loadSettings();
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new Failure(`${path} is not a plain file. Name a file to write.`);
  if (existing && !overwrite)
    throw new Failure(`${path} already exists. Name another file, or add --overwrite.`);
  if (hasNoStoreYet(settings)) {
    throw new Failure(
      `There is no store in ${settings.dataDir}. Run this in the bot's folder, or set DATA_DIR or REDIS_URL as the bot has them.`,
    );
  }

  const stop = new AbortController();
  for (const signal of stopSignals()) {
    process.once(signal, () =>
      stop.abort(new Failure('The backup was interrupted, and no file was written.')),
    );
  }
  await withStore(settings, async ({ store, place }) => {
    if (existing && !(await holdsTables(store)) && (await countMissing(null, path, Date.now())) > 0) {
      throw new Failure(
        `There are no games in ${place}, and ${path} holds some, so it was not replaced. Restore it, or name another file.`,
      );
    }
    const tables = await writeBackup(store, path, stop.signal).catch((error) => {
      throw 'syscall' in error ? new Failure(`${path} cannot be written: ${fileErrorText(error)}.`) : error;
    });
    print(
      `Backed up ${counted(tables, 'table')} from ${place} to ${path}. The file holds every hand, so keep it private.`,
    );
  });
}

const announceWait = () => print('Checking that no bot is using the store…');

function botIsRunning(place: string): Failure {
  return new Failure(
    `A bot is running on ${place}, so nothing was restored. Stop every process of the bot, and try again.`,
  );
}

async function moveAsideIfDamaged(folder: string): Promise<void> {
  const damage = await findDamage(folder);
  if (!damage) return;
  if (await isBotWriting(dataFile(folder), announceWait))
    throw botIsRunning(`the embedded store in ${folder}`);
  print(`${damage} It is kept in ${moveAside(folder)}. Delete that folder once you no longer need it.`);
}

export async function restore(path: string, { overwrite, check }: Options): Promise<void> {
  // The file is opened once and read twice, so that what is restored is what was checked.
  const file = await open(path);
  try {
    const tables = await verify(file).catch((error) => {
      const why = error instanceof BadBackup ? error.message : `It cannot be read: ${fileErrorText(error)}.`;
      throw new Failure(`${path} was not restored. ${why}`);
    });
    if (check) return print(`${path} is a whole backup of ${counted(tables, 'table')}.`);

    const settings = loadSettings();
    if (overwrite && !settings.redisUrl) await moveAsideIfDamaged(embeddedFolder(settings.dataDir));
    let begun = false;
    await withStore(settings, async ({ store, place }) => {
      await store.ping();
      if (!overwrite && (await holdsAnything(store))) {
        throw new Failure(
          `There is already data in ${place}, so nothing was restored. To replace all of it, stop the bot and add --overwrite.`,
        );
      }
      if (await isBotRunning(store, announceWait)) throw botIsRunning(place);
      begun = true;
      const games = GAME_MODULES.map(({ game }) => game);
      const journal = await Journal.open(settings.dataDir, { warn: print });
      await restoreBackup({ store, journal, games, now: Date.now }, entriesIn(file));
      print(`Restored ${counted(tables, 'table')} from ${path} to ${place}.`);
    }).catch((error) => {
      if (!begun) throw error;
      throw new Failure(
        `${explain(error)} The restore is incomplete: repeat it with --overwrite before you start the bot.`,
      );
    });
  } finally {
    await file.close();
  }
}
