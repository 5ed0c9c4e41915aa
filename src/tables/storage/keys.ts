import { randomInt } from 'node:crypto';
import { range } from '../../lists.js';
import { BUCKETS, bucketOf, type Key } from '../../store/store.js';
import type { JobKind } from '../../worker/jobs.js';

/** Each table is a job, which runs the table's handlers and its scheduler. */
export const TABLE_JOBS: JobKind = {
  name: 'table',
  buckets: range(BUCKETS),
  due: 'due',
  deadLetters: 'aside',
  bucketOf: bucketOfTable,
};

/** An id starts with its channel's bucket, so that a button in a DM is enough to find the table. */
export function newTableId(channelId: string): string {
  const unique = randomInt(36 ** 9).toString(36);
  return bucketOf(channelId).toString(36).padStart(2, '0') + unique.padStart(9, '0');
}

export function bucketOfTable(id: string): number {
  return Number.parseInt(id.slice(0, 2), 36);
}

export function isTableId(text: string): boolean {
  return /^[0-9a-z]{11}$/.test(text) && bucketOfTable(text) < BUCKETS;
}

/** All that is stored of one table. These share a bucket, and only make sense as of one moment. */
export function tableNames(id: string) {
  return {
    table: `table:${id}`,
    start: `table:${id}:start`,
    log: `table:${id}:log`,
    outbox: `table:${id}:outbox`,
    delivery: `table:${id}:delivery`,
  };
}

export function tableKey(id: string, part: keyof ReturnType<typeof tableNames>): Key {
  return { bucket: bucketOfTable(id), name: tableNames(id)[part] };
}

function keyOf(kind: string, id: string, ...rest: string[]): Key {
  return { bucket: bucketOf(id), name: [kind, id, ...rest].join(':') };
}

/** Holds the id of the channel's latest table, and is in that table's bucket. */
export const channelKey = (channelId: string) => keyOf('channel', channelId);
export const profileKey = (userId: string) => keyOf('player', userId);
/** Ids of the tables that hold anything about the player: open ones score 0, closed ones 1. */
export const playerTablesKey = (userId: string) => keyOf('player', userId, 'tables');
/** Members are `server:game`, for each standing that the player has. */
export const playerStandingsKey = (userId: string) => keyOf('player', userId, 'standings');
export const playerPuzzlesKey = (userId: string) => keyOf('player', userId, 'puzzles');
export const openTablesKey = (serverId: string) => keyOf('server', serverId, 'tables');
export const serverSettingsKey = (serverId: string) => keyOf('server', serverId, 'settings');
export const tableNumbersKey = (serverId: string) => keyOf('server', serverId, 'numbers');
export const banKey = (serverId: string, fingerprint: string) =>
  keyOf('server', serverId, 'ban', fingerprint);
/** The fingerprints of a server's bans, ranked by when each was made. */
export const banListKey = (serverId: string) => keyOf('server', serverId, 'bans');
/** The servers that have banned the player, ranked by when the player was last told of that. */
export const playerBansKey = (userId: string) => keyOf('player', userId, 'bans');
export const leaderboardKey = (serverId: string, game: string) => keyOf('server', serverId, game, 'leaders');
export const standingKey = (serverId: string, game: string, userId: string) =>
  keyOf('server', serverId, game, 'player', userId);
/** One record for all processes. It shares a bucket with the shards' outages, so that one commit covers both. */
export const HEARTBEATS: Key = { bucket: 0, name: 'heartbeats' };
export const outagesKey = (shard: number): Key => ({ bucket: 0, name: `pulse:${shard}` });

/** Whether a key is a player's or a server's list of tables. */
export const isTableList = ({ name }: Key) => /^(player|server):[^:]+:tables$/.test(name);

/** Servers that have removed the bot and still have data, ranked by when that was noticed. */
export const REMOVED_SERVERS: Key = { bucket: 0, name: 'removed-servers' };

/** For a key that belongs to a server. A player's standing also has the game and the user. */
export function parseServerKey({ name }: Key): { serverId: string; game?: string; userId?: string } | null {
  const [kind, serverId, game, part, userId] = name.split(':');
  if (kind !== 'server' || !serverId) return null;
  return part === 'player' ? { serverId, game, userId } : { serverId };
}

/** The table of which this key is a part, if it is one. */
export function ownerOf({ bucket, name }: Key): string | null {
  const [, id = ''] = name.split(':');
  return isTableId(id) && bucketOfTable(id) === bucket && Object.values(tableNames(id)).includes(name)
    ? id
    : null;
}

/** The table's id, if this key holds a table itself and not one of its parts. */
export function tableAt(key: Key): string | null {
  const id = ownerOf(key);
  return id !== null && key.name === tableNames(id).table ? id : null;
}
