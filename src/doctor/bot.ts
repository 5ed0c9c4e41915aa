// Says whether the bot is running, and when it last made a backup.
import { statSync } from 'node:fs';
import { DateTime } from 'luxon';
import { RunRecord } from '../app/alerts/run-record.js';
import { lastMadeAt } from '../backup/daily-claim.js';
import { holdsAnything } from '../backup/fill.js';
import { latestHeartbeat } from '../backup/running-bot.js';
import { counted } from '../cli/output.js';
import { HEARTBEAT_LIFE } from '../clocks/uptime.js';
import { commandLine } from '../command-line.js';
import { dailyBackups } from '../store/backup-files.js';
import type { Store } from '../store/store.js';
import { DAY, HOUR } from '../time-units.js';
import type { Report } from './report.js';

const ago = (time: number) => DateTime.fromMillis(time).toRelative({ locale: 'en' });

/** `store` is null if it has yet to be made. */
export async function checkRunning(report: Report, store: Store | null, dataDir: string): Promise<void> {
  const beat = store ? await latestHeartbeat(store) : 0;
  if (Math.abs(Date.now() - beat) < HEARTBEAT_LIFE) report.pass('Bot', `it is running, as of ${ago(beat)}.`);
  else {
    const lastSeen = beat > 0 ? `, and was last seen ${ago(beat)}` : '';
    report.warn('Bot', `it is not running${lastSeen}. To start it: ${commandLine('start')}`);
  }
  const crashes = new RunRecord(dataDir).countCrashes(Date.now());
  if (crashes > 0)
    report.warn('Bot', `it has been restarted after a crash ${counted(crashes, 'time')} in the last day.`);
}

export async function checkBackups(report: Report, store: Store | null, dataDir: string): Promise<void> {
  const newest = dailyBackups(dataDir).at(-1);
  const own = newest ? statSync(newest.path).mtimeMs : 0;
  const shared = store ? await lastMadeAt(store) : 0;
  const time = Math.max(own, shared);
  const byHand = `To make one of your own: ${commandLine('backup games.backup --overwrite')}`;
  if (time === 0) {
    if (!store || !(await holdsAnything(store)))
      return report.pass('Backup', 'there is nothing to back up yet.');
    return report.warn('Backup', `the bot has made none yet. While it runs, it tries every hour. ${byHand}`);
  }
  const place = newest && shared - own < HOUR ? newest.path : 'the DATA_DIR of the process that made it';
  const last = `the bot made its last ${ago(time)}, in ${place}.`;
  if (Date.now() - time < DAY + HOUR) return report.pass('Backup', last);
  report.warn('Backup', `${last} A running bot makes one each day, or logs why it cannot. ${byHand}`);
}
