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

const BITS: Readonly<Record<Permission, bigint>> = {
  view: PermissionFlagsBits.ViewChannel,
  send: PermissionFlagsBits.SendMessages,
  'send-in-threads': PermissionFlagsBits.SendMessagesInThreads,
  attach: PermissionFlagsBits.AttachFiles,
  'create-threads': PermissionFlagsBits.CreatePublicThreads,
};

/** All that the bot ever asks for. */
export const LEAST_PERMISSIONS = PermissionsBitField.resolve(Object.values(BITS));

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function isThread(type: ChannelType | undefined): boolean {
  return type !== undefined && THREADS.includes(type);
}

/** Of the permissions that the bot uses in a channel or in a thread, those not among `granted`. */
export function lackingFrom(granted: bigint, inThread: boolean): Permission[] {
  const used: Permission[] = inThread
    ? ['view', 'send-in-threads', 'attach']
    : ['view', 'send', 'attach', 'create-threads'];
  const held = new PermissionsBitField(granted);
  return used.filter((permission) => !held.has(BITS[permission]));
}

function overwritten(bits: bigint, overwrites: readonly APIOverwrite[]): bigint {
  const all = (side: 'allow' | 'deny') => overwrites.reduce((sum, each) => sum | BigInt(each[side]), 0n);
  return (bits & ~all('deny')) | all('allow');
}

/** Discord's refusal does not say which permission is lacking, so work it out from roles and overwrites. */
export async function fetchLacking(rest: REST, place: Place, botId: string): Promise<Permission[]> {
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
  return lackingFrom(layers.reduce(overwritten, base), inThread);
}
