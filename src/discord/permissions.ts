import {
  type APIGuildChannel,
  type APIGuildMember,
  type APIOverwrite,
  type APIRole,
  ChannelType,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  Routes,
} from 'discord.js';
import type { Permission, Place } from '../chat/request.js';

const PERMISSION_BITS: Readonly<Record<Permission, bigint>> = {
  view: PermissionFlagsBits.ViewChannel,
  send: PermissionFlagsBits.SendMessages,
  'send-in-threads': PermissionFlagsBits.SendMessagesInThreads,
  attach: PermissionFlagsBits.AttachFiles,
  'create-threads': PermissionFlagsBits.CreatePublicThreads,
};

/** The permissions that the invite link asks for. */
export const REQUIRED_PERMISSIONS = PermissionsBitField.resolve(Object.values(PERMISSION_BITS));

const THREAD_TYPES = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function isThread(type: ChannelType | undefined): boolean {
  return type !== undefined && THREAD_TYPES.includes(type);
}

/** The permissions that the bot needs in a channel or thread and that are not in `granted`. */
export function missingPermissions(granted: bigint, inThread: boolean): Permission[] {
  const used: Permission[] = inThread
    ? ['view', 'send-in-threads', 'attach']
    : ['view', 'send', 'attach', 'create-threads'];
  const held = new PermissionsBitField(granted);
  return used.filter((permission) => !held.has(PERMISSION_BITS[permission]));
}

function applyOverwrites(bits: bigint, overwrites: readonly APIOverwrite[]): bigint {
  const combined = (side: 'allow' | 'deny') => overwrites.reduce((sum, each) => sum | BigInt(each[side]), 0n);
  return (bits & ~combined('deny')) | combined('allow');
}

/** Discord's error does not name the missing permission, so it is computed from roles and overwrites. */
export async function fetchMissingPermissions(
  rest: REST,
  place: Place,
  botId: string,
): Promise<Permission[]> {
  const fetchChannel = (id: string) => rest.get(Routes.channel(id)) as Promise<APIGuildChannel>;
  const channel = await fetchChannel(place.channelId);
  const inThread = isThread(channel.type);
  const [{ permission_overwrites: overwrites = [] }, roles, member] = await Promise.all([
    inThread && channel.parent_id ? fetchChannel(channel.parent_id) : channel,
    rest.get(Routes.guildRoles(place.serverId)) as Promise<APIRole[]>,
    rest.get(Routes.guildMember(place.serverId, botId)) as Promise<APIGuildMember>,
  ]);

  // The role @everyone has the server's id.
  const base = roles
    .filter(({ id }) => id === place.serverId || member.roles.includes(id))
    .reduce((sum, role) => sum | BigInt(role.permissions), 0n);
  const layers = [[place.serverId], member.roles, [botId]].map((ids) =>
    overwrites.filter(({ id }) => ids.includes(id)),
  );
  return missingPermissions(layers.reduce(applyOverwrites, base), inThread);
}
