import type { REST } from '@discordjs/rest';
import {
  type APIGuildChannel,
  type APIOverwrite,
  type APIRole,
  OverwriteType,
  PermissionFlagsBits,
  Routes,
} from 'discord-api-types/v10';
import type { Audience, SeenChannels } from '../chat/messenger.js';
import { channelKindOf } from './channel-types.js';
import { permissionsOf } from './permissions.js';

/** Just long enough that asking again and again cannot use up the rate limit. */
const KEPT_FOR = 1000;

const { Administrator, Connect, ViewChannel } = PermissionFlagsBits;

type Layout = [roles: APIRole[], channels: APIGuildChannel[]];
type Viewer = Parameters<typeof permissionsOf>[0];

const overwritesOf = (channel: APIGuildChannel): APIOverwrite[] => channel.permission_overwrites ?? [];

/** The chat of a voice channel is read only by those who may connect to it. */
const neededToRead = ({ type }: APIGuildChannel) =>
  channelKindOf(type) === 'voice' ? ViewChannel | Connect : ViewChannel;

function sees(
  viewer: Viewer,
  serverId: string,
  roles: readonly APIRole[],
  channel: APIGuildChannel,
): boolean {
  const needed = neededToRead(channel);
  return (permissionsOf(viewer, serverId, roles, overwritesOf(channel)) & needed) === needed;
}

/** Keeps one of each group of roles or members that both channels treat alike. */
function distinct<T extends { readonly id: string; readonly permissions?: string }>(
  holders: readonly T[],
  channels: readonly APIGuildChannel[],
): T[] {
  const traitsOf = ({ id, permissions }: T) =>
    channels
      .map((channel) => overwritesOf(channel).find((overwrite) => overwrite.id === id))
      .flatMap((overwrite) => [overwrite?.allow, overwrite?.deny])
      .concat(permissions)
      .map((bits) => BigInt(bits ?? 0) & (Administrator | Connect | ViewChannel))
      .join();
  return [...new Map(holders.map((holder) => [traitsOf(holder), holder])).values()];
}

/**
 * Whether no member can exist who reads the board and cannot see the channel. Nobody's roles are known, so every
 * mix counts. If any mix is such a reader, so is a pair from it: a role that opens the board, and one that closes
 * the channel.
 */
function isSeenByAllReaders(
  { serverId, botId }: { readonly serverId: string; readonly botId: string },
  allRoles: readonly APIRole[],
  board: APIGuildChannel,
  channel: APIGuildChannel,
): boolean {
  if ('nsfw' in channel && channel.nsfw && !('nsfw' in board && board.nsfw)) return false;
  const both = [board, channel];
  // Bots do not count as readers, and a person cannot have a bot's own role.
  const others = distinct(
    allRoles.filter(({ id, tags }) => id !== serverId && !tags?.bot_id),
    both,
  );
  const roles = [...allRoles.filter(({ id }) => id === serverId), ...others];
  const mixes = [[], ...others.flatMap((one, index) => others.slice(index).map(({ id }) => [one.id, id]))];
  const named = both
    .flatMap(overwritesOf)
    .filter(({ id, type }) => type === OverwriteType.Member && id !== botId);
  return [undefined, ...distinct(named, both)].every((member) =>
    mixes.every((roleIds) => {
      const viewer = { userId: member?.id, roleIds };
      return !sees(viewer, serverId, roles, board) || sees(viewer, serverId, roles, channel);
    }),
  );
}

/** Works out who can see which channels, from a server's roles and its channels' overwrites. */
export class ChannelVisibility {
  readonly #layouts = new Map<string, Promise<Layout>>();

  constructor(
    private readonly rest: REST,
    private readonly botId: string,
  ) {}

  /** A channel is judged only when it is asked about, because a server can have hundreds. */
  async seenBy(serverId: string, audience: Audience): Promise<SeenChannels> {
    const [roles, channels] = await this.#layoutOf(serverId);
    const find = (channelId: string) => channels.find(({ id }) => id === channelId);
    return {
      has: (channelId) => {
        const channel = find(channelId);
        if (!channel) return false;
        if ('userId' in audience) return audience.isAdministrator || sees(audience, serverId, roles, channel);
        const board = find(audience.readersOf);
        return (
          board !== undefined && isSeenByAllReaders({ serverId, botId: this.botId }, roles, board, channel)
        );
      },
    };
  }

  #layoutOf(serverId: string): Promise<Layout> {
    const known = this.#layouts.get(serverId);
    if (known) return known;
    const routes = [Routes.guildRoles(serverId), Routes.guildChannels(serverId)];
    const layout = Promise.all(routes.map((route) => this.rest.get(route))) as Promise<Layout>;
    const forget = () => this.#layouts.delete(serverId);
    this.#layouts.set(serverId, layout);
    layout.then(() => setTimeout(forget, KEPT_FOR).unref(), forget);
    return layout;
  }
}
