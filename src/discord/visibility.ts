import {
  type APIGuildChannel,
  type APIRole,
  OverwriteType,
  PermissionFlagsBits,
  type REST,
  Routes,
} from 'discord.js';
import type { Audience } from '../chat/messenger.js';
import { permissionsOf } from './permissions.js';

/** Just long enough that asking again and again cannot use up the rate limit. */
const KEPT_FOR = 1000;

type Layout = [roles: APIRole[], channels: APIGuildChannel[]];
type Viewer = Parameters<typeof permissionsOf>[0];

/** Works out who can see which channels, from a server's roles and its channels' overwrites. */
export class ChannelVisibility {
  readonly #layouts = new Map<string, Promise<Layout>>();

  constructor(private readonly rest: REST) {}

  async seenBy(serverId: string, audience: Audience): Promise<Set<string>> {
    const [roles, channels] = await this.#layoutOf(serverId);
    const sees = (viewer: Viewer, { permission_overwrites: overwrites = [] }: APIGuildChannel) =>
      (permissionsOf(viewer, serverId, roles, overwrites) & PermissionFlagsBits.ViewChannel) !== 0n;
    const seenByAll = (viewers: readonly Viewer[]) =>
      new Set(
        channels.filter((channel) => viewers.every((viewer) => sees(viewer, channel))).map(({ id }) => id),
      );
    if ('userId' in audience) return seenByAll(audience.isAdministrator ? [] : [audience]);

    const board = channels.find(({ id }) => id === audience.readersOf);
    if (!board) return new Set();
    // Each role stands for someone who has no other. A bot's own role is no reader.
    const named = (board.permission_overwrites ?? []).filter(({ type }) => type === OverwriteType.Member);
    const candidates: Viewer[] = [
      ...roles
        .filter(({ tags }) => !tags?.bot_id)
        .map(({ id }) => ({ roleIds: id === serverId ? [] : [id] })),
      ...named.map(({ id }) => ({ userId: id, roleIds: [] })),
    ];
    return seenByAll(candidates.filter((viewer) => sees(viewer, board)));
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
