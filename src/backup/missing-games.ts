// Finds games that are in a backup, or in the other store, and that the bot's store lacks.

import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { commandLine } from '../command-line.js';
import { chunks } from '../lists.js';
import { REMOVED_SERVERS } from '../servers/keys.js';
import { allBackups, backupFolder } from '../store/backup-files.js';
import { restoreCommand } from '../store/embedded-advice.js';
import { findDamage } from '../store/embedded-damage.js';
import { dataFile, embeddedFolder } from '../store/embedded-files.js';
import type { Store } from '../store/store.js';
import { readText } from '../store/stored-kind.js';
import { KEPT_DAYS } from '../tables/limits.js';
import { tableAt, tableKey } from '../tables/storage/keys.js';
import { DAY } from '../time-units.js';
import { entriesIn } from './file.js';
import { holdsAnything, RESTORING } from './fill.js';
import { BadBackup } from './format.js';
import { headOf } from './table-head.js';

const READS_AT_ONCE = 64;

export async function holdsTables(store: Store): Promise<boolean> {
  for await (const key of store.keys()) if (tableAt(key) !== null) return true;
  return false;
}

/** The ids of a backup's tables, but for those that the bot itself may have deleted since. A bad file has none. */
async function lastingTablesIn(path: string, now: number): Promise<string[]> {
  const servers = new Map<string, string | undefined>();
  const removedServers = new Set<string | undefined>();
  const file = await open(path);
  try {
    for await (const entry of entriesIn(file)) {
      const { name, content } = entry;
      if (name === REMOVED_SERVERS.name && content.kind === 'ranking')
        for (const { member } of content.members) removedServers.add(member);
      const id = tableAt(entry);
      if (id === null || content.kind !== 'text') continue;
      const head = headOf(content.value);
      if (!head?.isClosed || head.changedAt + KEPT_DAYS * DAY > now) servers.set(id, head?.place.serverId);
    }
  } catch (error) {
    if (error instanceof BadBackup) return [];
    throw error;
  } finally {
    await file.close();
  }
  return [...servers].flatMap(([id, serverId]) => (removedServers.has(serverId) ? [] : id));
}

/** How many of a backup's tables a store has lost. Null stands for a store that has yet to be made. */
export async function countMissing(store: Store | null, path: string, now: number): Promise<number> {
  const ids = await lastingTablesIn(path, now);
  if (!store) return ids.length;
  let missing = 0;
  for (const batch of chunks(ids, READS_AT_ONCE)) {
    const texts = await Promise.all(batch.map((id) => readText(store, tableKey(id, 'table'))));
    missing += texts.filter((text) => text === null).length;
  }
  return missing;
}

async function embeddedHoldsTables(folder: string): Promise<boolean> {
  if (!existsSync(dataFile(folder)) || (await findDamage(folder))) return false;
  // Imported late, so that a host with only Redis never loads the native LMDB module.
  const embedded = (await import('../store/embedded.js')).openEmbeddedStore(folder);
  return holdsTables(embedded).finally(() => embedded.close());
}

interface Places {
  readonly dataDir: string;
  readonly redisUrl?: string | undefined;
}

/** Says why the bot must not start on a store that lacks its games, and what to do. Null if it may start. */
export async function findGamesElsewhere(
  store: Store | null,
  { dataDir, redisUrl }: Places,
): Promise<string | null> {
  if (store && (await readText(store, RESTORING)) !== null)
    return 'A restore of this store has not finished. Wait for it or, if it was cut off, repeat it with --overwrite.';
  const folder = embeddedFolder(dataDir);
  if (store && redisUrl && !(await holdsAnything(store)) && (await embeddedHoldsTables(folder))) {
    return `Redis is empty, but the embedded store in ${folder} holds games. To move them, run \`${commandLine('backup games.backup')}\` with REDIS_URL=none, then \`${commandLine('restore games.backup')}\` with REDIS_URL as it is. To begin afresh, rename ${dataDir}.`;
  }
  if (store && (await holdsTables(store))) return null;
  for (const path of allBackups(dataDir)) {
    if ((await countMissing(null, path, Date.now())) === 0) continue;
    const setting = redisUrl
      ? 'If they are in another Redis, correct REDIS_URL.'
      : 'If they are in Redis, set REDIS_URL.';
    return `The store has no games, but a backup has. To get them back, run \`${restoreCommand(path)}\`. ${setting} To begin afresh, rename ${backupFolder(dataDir)}.`;
  }
  return null;
}
