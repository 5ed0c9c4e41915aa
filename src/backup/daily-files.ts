import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

const NAME = /^daily-(\d{4}-\d\d-\d\d)\.backup$/;

export interface DailyBackup {
  /** In UTC, as YYYY-MM-DD. */
  readonly day: string;
  readonly path: string;
}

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

/** What is left of daily backups that a crash interrupted. */
export function unfinishedBackups(dataDir: string): string[] {
  const names = namesIn(dataDir).filter((name) => /^daily-.*\.partial$/.test(name));
  return names.map((name) => join(backupFolder(dataDir), name));
}
