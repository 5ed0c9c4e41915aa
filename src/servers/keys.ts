import { type Key, keyOf } from '../store/store.js';

export const openTablesKey = (serverId: string) => keyOf('server', serverId, 'tables');
export const serverSettingsKey = (serverId: string) => keyOf('server', serverId, 'settings');
export const serviceKey = (serverId: string) => keyOf('server', serverId, 'service');
export const tableNumbersKey = (serverId: string) => keyOf('server', serverId, 'numbers');
export const invitationsKey = (serverId: string) => keyOf('server', serverId, 'invitations');
export const banKey = (serverId: string, fingerprint: string) =>
  keyOf('server', serverId, 'ban', fingerprint);
/** The fingerprints of a server's bans, ranked by when each was made. */
export const banListKey = (serverId: string) => keyOf('server', serverId, 'bans');

/** Servers that have removed the bot and still have data, ranked by when that was noticed. */
export const REMOVED_SERVERS: Key = { bucket: 0, name: 'removed-servers' };

/** For a key that belongs to a server. A player's standing also has the game and the user. */
export function parseServerKey({ name }: Key): { serverId: string; game?: string; userId?: string } | null {
  const [kind, serverId, game, part, userId] = name.split(':');
  if (kind !== 'server' || !serverId) return null;
  return part === 'player' ? { serverId, game, userId } : { serverId };
}
