import { existsSync } from 'node:fs';
import { access, constants, mkdir, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import {
  backupFolder,
  dailyBackupPath,
  dailyBackups,
  dayOf,
  unfinishedBackups,
} from '../store/backup-files.js';
import { explainDiskError, howToRestore } from '../store/embedded-advice.js';
import { findDamage, StoreDamaged } from '../store/embedded-damage.js';
import { embeddedFolder } from '../store/embedded-files.js';
import { type Store, StoreDown } from '../store/store.js';
import { KEPT_DAYS } from '../tables/limits.js';
import { DAY, HOUR } from '../time-units.js';
import { claimDay, markMade } from './daily-claim.js';
import { writeBackup } from './file.js';
import { holdsAnything } from './fill.js';
import { countMissing } from './missing-games.js';

const DAYS_KEPT = 7;
/** Lets the bot connect and catch up first. */
const FIRST_PAUSE = 10_000;

export interface DailyBackupOptions {
  readonly store: Store;
  readonly dataDir: string;
  readonly redisUrl?: string | undefined;
  readonly log: Logger;
  /** Called after each try, with the reason if it failed. It must not reject. */
  readonly onTried?: (failure: string | null) => Promise<void>;
}

function explainFailure(dataDir: string, error: unknown): string {
  return error instanceof StoreDown
    ? 'The store is not answering. The next try is within the hour.'
    : explainDiskError(backupFolder(dataDir), error);
}

/** True once the day needs no backup: some process has made it, or the store is empty. */
async function backUp(
  { store, dataDir, redisUrl, log }: DailyBackupOptions,
  now: number,
  signal?: AbortSignal,
) {
  const day = dayOf(now);
  const path = dailyBackupPath(dataDir, day);
  if (existsSync(path)) return true;
  const damage = redisUrl ? null : await findDamage(embeddedFolder(dataDir));
  if (damage) throw new StoreDamaged(`${damage} ${howToRestore(dataDir)}`);
  if (!(await holdsAnything(store))) return true;
  // A process that cannot write the file must leave the claim to one that can.
  await mkdir(backupFolder(dataDir), { recursive: true, mode: 0o700 });
  await access(backupFolder(dataDir), constants.W_OK);
  const claim = redisUrl ? await claimDay(store, day, now) : 'ours';
  if (claim !== 'ours') return claim === 'made';
  for (const draft of unfinishedBackups(dataDir)) await rm(draft.path, { force: true });
  log.info({ path, tables: await writeBackup(store, path, signal) }, 'Made the daily backup.');
  if (redisUrl) await markMade(store, day, now);
  return true;
}

/** An old backup stays while it has games that the store has lost, for as long as the store keeps a closed table. */
async function deleteUnlessNeeded(
  { store, log }: DailyBackupOptions,
  day: string,
  path: string,
  now: number,
) {
  const tables = day > dayOf(now - KEPT_DAYS * DAY) ? await countMissing(store, path, now) : 0;
  if (tables === 0) return rm(path, { force: true });
  log.warn(
    { path, tables },
    'An old backup is kept, because it holds games that the store has lost. Restore it, or delete it.',
  );
}

/** Makes today's backup if it is missing. Deletes the old ones, so that erased data does not stay in them. */
export async function updateDailyBackups(options: DailyBackupOptions, now: number, signal?: AbortSignal) {
  const { dataDir, log } = options;
  let failure: string | null = null;
  const isUpToDate = await backUp(options, now, signal).catch((error) => {
    const isDamage = error instanceof StoreDamaged;
    failure = isDamage ? error.message : explainFailure(dataDir, error);
    if (!signal?.aborted) log.error(isDamage ? failure : `The daily backup was not made. ${failure}`);
    return false;
  });
  if (signal?.aborted) return;
  await options.onTried?.(failure);
  // Another process may be writing today's.
  for (const { day, path } of unfinishedBackups(dataDir))
    if (day !== dayOf(now)) await rm(path, { force: true });
  const backups = dailyBackups(dataDir);
  for (const { day, path } of isUpToDate ? backups : backups.slice(0, -1)) {
    // A day in the future comes from a wrong clock, and would otherwise be kept until then.
    if (day <= dayOf(now - DAYS_KEPT * DAY) || day > dayOf(now))
      await deleteUnlessNeeded(options, day, path, now);
  }
}

/** Keeps the daily backups in the background. Returns a function that stops this. */
export function keepDailyBackups(options: DailyBackupOptions): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  async function run(): Promise<void> {
    // The later runs are on the hour, so that an old backup goes as soon as its last day ends.
    for (let pause = FIRST_PAUSE; ; pause = HOUR - (Date.now() % HOUR) + FIRST_PAUSE) {
      await sleep(pause, null, { signal }).catch(() => null);
      if (signal.aborted) return;
      await updateDailyBackups(options, Date.now(), signal).catch((error) => {
        // Another process that shares the folder may have deleted the file first.
        if (error?.code !== 'ENOENT')
          options.log.error(`Old backups were not deleted. ${explainFailure(options.dataDir, error)}`);
      });
    }
  }
  const running = run();
  return () => {
    stop.abort();
    return running;
  };
}
