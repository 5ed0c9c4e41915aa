import type { REST } from '@discordjs/rest';
import {
  type APIGuildChannel,
  type APIGuildMember,
  type APIOverwrite,
  type APIRole,
  PermissionFlagsBits,
  Routes,
} from 'discord-api-types/v10';
import type { ChannelKind, Permission, ServerPlace } from '../chat/request.js';
import { channelKindOf } from './channel-types.js';

const PERMISSION_BITS: Readonly<Record<Permission, bigint>> = {
  view: PermissionFlagsBits.ViewChannel,
  send: PermissionFlagsBits.SendMessages,
  'send-in-threads': PermissionFlagsBits.SendMessagesInThreads,
  attach: PermissionFlagsBits.AttachFiles,
  'create-threads': PermissionFlagsBits.CreatePublicThreads,
  connect: PermissionFlagsBits.Connect,
};

const USED_IN: Readonly<Record<ChannelKind, readonly Permission[]>> = {
  text: ['view', 'send', 'attach', 'create-threads'],
  voice: ['view', 'connect', 'send', 'attach'],
  thread: ['view', 'send-in-threads', 'attach'],
  'private-thread': ['view', 'send-in-threads', 'attach'],
};

const union = (all: readonly bigint[]) => all.reduce((sum, bits) => sum | bits, 0n);

/** Whether `granted` has one permission. An administrator has them all. */
export const grants = (granted: bigint, wanted: bigint) =>
  (granted & (wanted | PermissionFlagsBits.Administrator)) !== 0n;

/** The permissions that the invite link asks for. Most servers give Connect to everyone, so it is left out. */
export const REQUIRED_PERMISSIONS = union(
  [...USED_IN.text, ...USED_IN.thread].map((permission) => PERMISSION_BITS[permission]),
);

/** The permissions that the bot needs in a channel or thread and that are not in `granted`. */
export function missingPermissions(granted: bigint, kind: ChannelKind): Permission[] {
  return USED_IN[kind].filter((permission) => !grants(granted, PERMISSION_BITS[permission]));
}

function applyOverwrites(bits: bigint, overwrites: readonly APIOverwrite[]): bigint {
  const combined = (side: 'allow' | 'deny') => union(overwrites.map((each) => BigInt(each[side])));
  return (bits & ~combined('deny')) | combined('allow');
}

/** What a member may do in a channel with these overwrites. The role @everyone has the server's id. */
export function permissionsOf(
  { userId, roleIds }: { readonly userId?: string; readonly roleIds: readonly string[] },
  serverId: string,
  roles: readonly APIRole[],
  overwrites: readonly APIOverwrite[],
): bigint {
  const held = roles.filter(({ id }) => id === serverId || roleIds.includes(id));
  const base = union(held.map((role) => BigInt(role.permissions)));
  if (base & PermissionFlagsBits.Administrator) return union(Object.values(PermissionFlagsBits));
  const layers = [[serverId], roleIds, [userId]].map((ids) =>
    overwrites.filter(({ id }) => ids.includes(id)),
  );
  return layers.reduce(applyOverwrites, base);
}

/** Discord's error does not name the missing permission, so it is computed from roles and overwrites. */
export async function fetchMissingPermissions(
  rest: REST,
  place: ServerPlace,
  botId: string,
): Promise<Permission[]> {
  const fetchChannel = (id: string) => rest.get(Routes.channel(id)) as Promise<APIGuildChannel>;
  const channel = await fetchChannel(place.channelId);
  const kind = channelKindOf(channel.type);
  const inThread = kind === 'thread' || kind === 'private-thread';
  const [{ permission_overwrites: overwrites = [] }, roles, member] = await Promise.all([
    inThread && channel.parent_id ? fetchChannel(channel.parent_id) : channel,
    rest.get(Routes.guildRoles(place.serverId)) as Promise<APIRole[]>,
    rest.get(Routes.guildMember(place.serverId, botId)) as Promise<APIGuildMember>,
  ]);

  const granted = permissionsOf({ userId: botId, roleIds: member.roles }, place.serverId, roles, overwrites);
  // Unarchiving takes Send Messages in the parent. A thread does not inherit that, so no interaction tells of it.
  const cannotUnarchive = inThread && !(granted & PERMISSION_BITS.send);
  return [...missingPermissions(granted, kind), ...(cannotUnarchive ? (['send'] as const) : [])];
}
