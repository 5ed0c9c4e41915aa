import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { hasNoStoreYet, withStore } from '../app/with-store.js';
import { findGamesElsewhere } from '../backup/missing-games.js';
import { counted } from '../cli/output.js';
import { Failure } from '../failure.js';
import type { Settings } from '../settings/settings.js';
import { readMembers } from '../store/rankings.js';
import type { Store } from '../store/store.js';
import { TABLE_JOBS, tableAt } from '../tables/storage/keys.js';
import { TOURNAMENT_JOBS } from '../tournaments/storage/keys.js';
import type { JobKind } from '../worker/jobs.js';
import { checkBackups, checkRunning } from './bot.js';
import type { Report } from './report.js';

const JOBS_NAMED = 10;

async function countTables(store: Store): Promise<number> {
  // A key may be listed twice.
  const ids = new Set<string>();
  for await (const key of store.keys()) {
    const id = tableAt(key);
    if (id !== null) ids.add(id);
  }
  return ids.size;
}

/** Gives null if no job of this kind is a dead letter. */
async function deadLettersOf(store: Store, { name, buckets, deadLetters }: JobKind): Promise<string | null> {
  const ids = (
    await Promise.all(buckets.map((bucket) => readMembers(store, { bucket, name: deadLetters })))
  ).flat();
  if (ids.length === 0) return null;
  const named = `${ids.slice(0, JOBS_NAMED).join(', ')}${ids.length > JOBS_NAMED ? ', …' : ''}`;
  return `${counted(ids.length, name)} listed as ${ids.length === 1 ? 'a dead letter' : 'dead letters'} (${named})`;
}

async function checkTables(report: Report, store: Store): Promise<void> {
  const stored = `${counted(await countTables(store), 'table')} stored, open or closed`;
  const found = await Promise.all([TABLE_JOBS, TOURNAMENT_JOBS].map((kind) => deadLettersOf(store, kind)));
  const dead = found.filter(Boolean).join('; ');
  if (!dead) return report.pass('Tables', `${stored}; none is a dead letter.`);
  report.warn('Tables', `${stored}; ${dead}. The log says why, under each id; a restart tries them again.`);
}

export async function checkStore(report: Report, settings: Settings): Promise<void> {
  // Making the store here could leave it owned by another user than the bot's.
  if (hasNoStoreYet(settings)) {
    const elsewhere = await findGamesElsewhere(null, settings);
    if (elsewhere) throw new Failure(elsewhere);
    // This fails if the system cannot run the embedded store.
    await import('../store/lmdb.js');
    let nearest = settings.dataDir;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    accessSync(`${nearest}/`, constants.W_OK);
    report.pass('Store', `the embedded store will be made in ${settings.dataDir} at the first start.`);
    report.pass('Tables', '0 tables stored.');
    await checkRunning(report, null, settings.dataDir);
    return checkBackups(report, null, settings.dataDir);
  }
  await withStore(settings, async ({ store, place, obstacles, warnings }) => {
    await store.ping();
    const reasons = [...obstacles, (await findGamesElsewhere(store, settings)) ?? []].flat();
    for (const reason of reasons) report.fail('Store', reason);
    if (reasons.length === 0) report.pass('Store', `games are kept in ${place}.`);
    for (const warning of warnings) report.warn('Store', warning);
    await checkTables(report, store);
    await checkRunning(report, store, settings.dataDir);
    await checkBackups(report, store, settings.dataDir);
  });
}
