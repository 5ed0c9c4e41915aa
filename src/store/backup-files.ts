import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

const NAME = /^daily-(\d{4}-\d\d-\d\d)\.backup$/;

export interface DailyBackup {
  /** In UTC, as YYYY-MM-DD. */
  readonly day: string;
  readonly path: string;
}

export const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);

export function backupFolder(dataDir: string): string {
  return resolve(dataDir, 'backups');
}

export function dailyBackupPath(dataDir: string, day: string): string {
  return join(backupFolder(dataDir), `daily-${day}.backup`);
}

function namesIn(dataDir: string): string[] {
  return existsSync(backupFolder(dataDir)) ? readdirSync(backupFolder(dataDir)).sort() : [];
}

/** Oldest first. Other files in the folder are the host's own. */
export function dailyBackups(dataDir: string): DailyBackup[] {
  return namesIn(dataDir).flatMap((name) => {
    const day = NAME.exec(name)?.[1];
    return day ? [{ day, path: dailyBackupPath(dataDir, day) }] : [];
  });
}

/** The paths of the daily backups, newest first, and then of the host's own that are beside them. */
export function allBackups(dataDir: string): string[] {
  const daily = dailyBackups(dataDir).map(({ path }) => path);
  const own = namesIn(dataDir).filter((name) => name.endsWith('.backup') && !NAME.test(name));
  return [...daily.reverse(), ...own.map((name) => join(backupFolder(dataDir), name))];
}

/** Daily backups that are being written, or that a crash interrupted. */
export function unfinishedBackups(dataDir: string): DailyBackup[] {
  return namesIn(dataDir).flatMap((name) => {
    const day = /^daily-(.*?)\.backup\..*\.partial$/.exec(name)?.[1];
    return day ? [{ day, path: join(backupFolder(dataDir), name) }] : [];
  });
}
