import { commandLine } from '../command-line.js';
import { dailyBackups } from './backup-files.js';
import { embeddedFolder } from './embedded-files.js';

/** LMDB gives the system’s own words, which differ between systems. */
const FULL_DISK = /ENOSPC|EDQUOT|EFBIG|no space|not enough space|quota|too large/i;

/** Why a folder could not be written, and what to do about it. */
export function explainDiskError(folder: string, error: unknown): string {
  const reason = error instanceof Error ? error.message : String(error);
  return FULL_DISK.test(reason)
    ? `The disk that holds ${folder} is full. Free some space on it.`
    : `${folder} cannot be written (${reason}). Check that its disk works and is not full.`;
}

export const restoreCommand = (path: string) => commandLine(`restore "${path}" --overwrite`);

/** What to do about a damaged store. */
export function howToRestore(dataDir: string): string {
  const newest = dailyBackups(dataDir).at(-1);
  return newest
    ? `Stop the bot and run \`${restoreCommand(newest.path)}\`. That is the newest automatic backup, and the damaged file is kept.`
    : `There is no automatic backup. Run \`${restoreCommand('FILE')}\` with a backup of your own, which keeps the damaged file, or rename ${embeddedFolder(dataDir)} to start with no games.`;
}
