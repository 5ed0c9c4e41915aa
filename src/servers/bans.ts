// A ban is stored under its person's fingerprint, so it still holds after their id has been erased from it.
import { z } from 'zod';
import { fingerprintOf } from '../players/fingerprint.js';
import { playerBansKey } from '../players/keys.js';
import { rank, readMembers, readRanking } from '../store/rankings.js';
import type { Store } from '../store/store.js';
import { nullIfUnreadable, onlyAdds, readText, StoredKind } from '../store/stored-kind.js';
import { DAY } from '../time-units.js';
import { banKey, banListKey } from './keys.js';

const banKind = new StoredKind(z.object({ userId: z.string().nullable().default(null) }), [onlyAdds]);

/** This member of a server's list says that the list also has the bans of format 1. */
const COMPLETE = 'complete';

export interface Ban {
  readonly fingerprint: string;
  /** Null once their data is erased. */
  readonly userId: string | null;
}

const keyOfBan = (serverId: string, userId: string) => banKey(serverId, fingerprintOf(serverId, userId));

/** Nobody is banned from their own DM, which has no server. */
export async function bannedAmong(
  store: Store,
  serverId: string | null,
  userIds: readonly string[],
): Promise<Set<string>> {
  if (serverId === null || userIds.length === 0) return new Set();
  const names = userIds.map((id) => keyOfBan(serverId, id).name);
  const found = await store.read(banListKey(serverId).bucket, names);
  return new Set(userIds.filter((_, index) => found[index]));
}

async function writeBan(store: Store, serverId: string, { fingerprint, userId }: Ban, time: number) {
  const list = banListKey(serverId);
  await store.commit(
    list.bucket,
    [],
    [
      banKind.put(banKey(serverId, fingerprint).name, { userId }),
      { op: 'rank', name: list.name, member: fingerprint, score: time },
    ],
  );
}

/** Gives whether the person is to be told. That is once a day at most, so that bans cannot be used to pester. */
export async function addBan(store: Store, serverId: string, userId: string, now: number): Promise<boolean> {
  const earlier = (await readRanking(store, playerBansKey(userId))).find(({ member }) => member === serverId);
  const isNews = !earlier || now - earlier.score >= DAY;
  if (isNews) await rank(store, playerBansKey(userId), serverId, now);
  await writeBan(store, serverId, { fingerprint: fingerprintOf(serverId, userId), userId }, now);
  return isNews;
}

function readBan(store: Store, serverId: string, fingerprint: string) {
  return banKind.read(store, banKey(serverId, fingerprint)).catch(nullIfUnreadable('damaged', 'newer'));
}

/** Gives the ban that was lifted, if there was one. */
export async function liftBan(store: Store, serverId: string, fingerprint: string): Promise<Ban | null> {
  const key = banKey(serverId, fingerprint);
  if ((await readText(store, key)) === null) return null;
  const userId = (await readBan(store, serverId, fingerprint))?.userId ?? null;
  await store.commit(
    key.bucket,
    [],
    [
      { op: 'remove', name: key.name },
      { op: 'unrank', name: banListKey(serverId).name, member: fingerprint },
    ],
  );
  return { fingerprint, userId };
}

/** Format 1 kept no list and no ids. One look through the keys finds a server's bans, and the players whom they fit. */
async function listFormat1Bans(store: Store, serverId: string, listed: readonly string[]): Promise<void> {
  const prefix = banKey(serverId, '').name;
  const fingerprints = new Set<string>();
  const players = new Map<string, string>();
  for await (const { name } of store.keys()) {
    if (name.startsWith(prefix)) fingerprints.add(name.slice(prefix.length));
    const [kind, userId] = name.split(':');
    if (kind === 'player' && userId) players.set(fingerprintOf(serverId, userId), userId);
  }
  for (const fingerprint of [...fingerprints].filter((each) => !listed.includes(each))) {
    const userId = players.get(fingerprint) ?? null;
    if (userId) await rank(store, playerBansKey(userId), serverId, 0);
    await writeBan(store, serverId, { fingerprint, userId }, 0);
  }
  await rank(store, banListKey(serverId), COMPLETE, 0);
}

/** The latest first. */
export async function readBans(store: Store, serverId: string): Promise<Ban[]> {
  const listed = await readMembers(store, banListKey(serverId));
  if (!listed.includes(COMPLETE)) {
    await listFormat1Bans(store, serverId, listed);
    return readBans(store, serverId);
  }
  const fingerprints = listed.filter((member) => member !== COMPLETE).reverse();
  return Promise.all(
    fingerprints.map(async (fingerprint) => ({
      fingerprint,
      userId: (await readBan(store, serverId, fingerprint))?.userId ?? null,
    })),
  );
}

/** Takes a person's id out of their bans, which stay in force. */
export async function eraseFromBans(store: Store, userId: string): Promise<void> {
  for (const serverId of await readMembers(store, playerBansKey(userId))) {
    const key = keyOfBan(serverId, userId);
    const value = await readText(store, key);
    if (value !== null)
      await store.commit(key.bucket, [{ name: key.name, value }], [banKind.put(key.name, { userId: null })]);
    await rank(store, playerBansKey(userId), serverId, null);
  }
}
