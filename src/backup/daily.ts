import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { explainDiskError, howToRestore } from '../store/embedded-advice.js';
import { findDamage } from '../store/embedded-damage.js';
import { embeddedFolder } from '../store/embedded-files.js';
import type { Store } from '../store/store.js';
import { DAY, HOUR } from '../tables/limits.js';
import { backupFolder, dailyBackupPath, dailyBackups, unfinishedBackups } from './daily-files.js';
import { writeBackup } from './file.js';
import { holdsAnything } from './fill.js';

const DAYS_KEPT = 7;
/** Lets the bot connect and catch up first. */
const FIRST_PAUSE = 10_000;

export interface DailyBackupOptions {
  readonly store: Store;
  readonly dataDir: string;
  readonly log: Logger;
}

const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);

/** False if the store holds something that could not be backed up. */
async function backUp({ store, dataDir, log }: DailyBackupOptions, path: string, signal?: AbortSignal) {
  try {
    const damage = await findDamage(embeddedFolder(dataDir));
    if (damage) {
      log.error(`${damage} ${howToRestore(dataDir)}`);
      return false;
    }
    if (!(await holdsAnything(store))) return true;
    await mkdir(backupFolder(dataDir), { recursive: true, mode: 0o700 });
    log.info({ path, tables: await writeBackup(store, path, signal) }, 'Made the daily backup.');
    return true;
  } catch (error) {
    if (!signal?.aborted)
      log.error(`The daily backup was not made. ${explainDiskError(backupFolder(dataDir), error)}`);
    return false;
  }
}

/** Makes today's backup if it is missing. Deletes the old ones, so that erased data does not stay in them. */
export async function updateDailyBackups(options: DailyBackupOptions, now: number, signal?: AbortSignal) {
  const { dataDir } = options;
  for (const path of unfinishedBackups(dataDir)) await rm(path, { force: true });
  const todays = dailyBackupPath(dataDir, dayOf(now));
  const isUpToDate = existsSync(todays) || (await backUp(options, todays, signal));
  const backups = dailyBackups(dataDir);
  for (const { day, path } of isUpToDate ? backups : backups.slice(0, -1)) {
    // A day in the future comes from a wrong clock, and would otherwise be kept until then.
    if (day <= dayOf(now - DAYS_KEPT * DAY) || day > dayOf(now)) await rm(path, { force: true });
  }
}

/** Keeps the embedded store's daily backups in the background. Returns a function that stops this. */
export function keepDailyBackups(options: DailyBackupOptions): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  async function run(): Promise<void> {
    // The later runs are on the hour, so that an old backup goes as soon as its last day ends.
    for (let pause = FIRST_PAUSE; ; pause = HOUR - (Date.now() % HOUR) + FIRST_PAUSE) {
      await sleep(pause, null, { signal }).catch(() => null);
      if (signal.aborted) return;
      await updateDailyBackups(options, Date.now(), signal).catch((error) =>
        options.log.error(
          `Old backups were not deleted. ${explainDiskError(backupFolder(options.dataDir), error)}`,
        ),
      );
    }
  }
  const running = run();
  return () => {
    stop.abort();
    return running;
  };
}
