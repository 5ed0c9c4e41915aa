import { PermissionsBitField } from 'discord.js';
import { ChannelType, PermissionFlagsBits } from 'discord-api-types/v10';
import { ApiError } from './api-error.js';
import type { Message } from './message.js';
import type { User } from './user.js';

export type PermissionName = keyof typeof PermissionFlagsBits;

export const bitsOf = (names: PermissionName[]) =>
  names.reduce((sum, name) => sum | PermissionFlagsBits[name], 0n);

/** The permissions of the bot's role in every server: exactly what the invite link asks for. */
export const INVITE_PERMISSIONS = bitsOf([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'AttachFiles',
  'CreatePublicThreads',
]);

/** As in a new server, everyone may see every channel, write in it, and join voice channels. */
const EVERYONE_PERMISSIONS = bitsOf(['ViewChannel', 'SendMessages', 'Connect']);

const VOICE_TYPES = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];

let lastId = 0n;

/** A new id, larger than the last. With `shard`, it belongs to that shard if the shard count divides 12. */
export function snowflake(shard?: number): string {
  const now = BigInt(Date.now() - 1_420_070_400_000) << 22n;
  lastId = now > lastId ? now : lastId + 1n;
  if (shard !== undefined) lastId = (((lastId >> 22n) / 12n + 1n) * 12n + BigInt(shard)) << 22n;
  return String(lastId);
}

export class Server {
  readonly id: string;
  readonly botRoleId = snowflake();
  readonly channels: Channel[] = [];
  /** A role with no permissions of its own, which a user may have. */
  readonly staffRoleId = snowflake();
  hasBot = false;
  systemChannel: Channel | null = null;
  locale = 'en-US';
  /** Whether commands work without the bot, as after Discord's Add App button. */
  hasCommandsAlone = false;
  /** The ids of the users who are not in this server. All others are. */
  readonly outsiders = new Set<string>();
  uploadsLimited = false;
  /** A thread's name that matches is refused. */
  forbiddenWords: RegExp | null = null;
  maxActiveThreads = 1000;
  #joinedAt = '';

  constructor(
    readonly name: string,
    private readonly botId: string,
    shard: number,
    private readonly dispatch: (event: string, data: object) => void,
  ) {
    this.id = snowflake(shard);
  }

  addChannel(name: string, type = ChannelType.GuildText, parent?: Channel): Channel {
    const channel = new Channel({ name, type, server: this, parent });
    this.channels.push(channel);
    if (!channel.isHiddenThread) this.dispatch(parent ? 'THREAD_CREATE' : 'CHANNEL_CREATE', channel.toJSON());
    return channel;
  }

  deleteChannel(channel: Channel) {
    channel.deleted = true;
    this.dispatch(channel.parent ? 'THREAD_DELETE' : 'CHANNEL_DELETE', channel.toJSON());
  }

  removeBot() {
    this.dispatch('GUILD_DELETE', { id: this.id });
    this.hasBot = false;
  }

  /** An outage of this server. `addBot` ends it. */
  becomeUnavailable() {
    this.dispatch('GUILD_DELETE', { id: this.id, unavailable: true });
  }

  /** During an outage, Discord says only which server it is. */
  addBot({ unavailable = false } = {}) {
    if (!this.hasBot) this.#joinedAt = new Date().toISOString();
    this.hasBot = true;
    this.dispatch('GUILD_CREATE', unavailable ? { id: this.id, unavailable } : this.toJSON());
  }

  get roles() {
    return [
      { id: this.id, name: '@everyone', permissions: String(EVERYONE_PERMISSIONS), position: 0 },
      {
        id: this.botRoleId,
        name: 'Portolan',
        permissions: String(INVITE_PERMISSIONS),
        position: 1,
        tags: { bot_id: this.botId },
      },
      { id: this.staffRoleId, name: 'Staff', permissions: '0', position: 2 },
    ];
  }

  toJSON() {
    const active = this.channels.filter((each) => !each.deleted && !each.archived && !each.isHiddenThread);
    return {
      id: this.id,
      name: this.name,
      roles: this.roles,
      members: [{ user: { id: this.botId }, roles: [this.botRoleId] }],
      joined_at: this.#joinedAt,
      preferred_locale: this.locale,
      system_channel_id: this.systemChannel?.id ?? null,
      channels: active.filter(({ parent }) => !parent).map((each) => each.toJSON()),
      threads: active.filter(({ parent }) => parent).map((each) => each.toJSON()),
    };
  }
}

/** A server's channel, a thread under one, or a DM. */
export class Channel {
  readonly id = snowflake();
  readonly name?: string;
  readonly type?: ChannelType;
  readonly server?: Server;
  readonly parent?: Channel;
  readonly recipient?: User;
  /** Every message, including private and deleted ones. */
  readonly messages: Message[] = [];
  /** The ids of the users whom the bot has added to this thread. */
  readonly members = new Set<string>();
  archived = false;
  locked = false;
  deleted = false;
  /** Whether someone has added the bot, as by mentioning it. Only a private thread needs that. */
  hasBot = false;
  /** Who made a thread, if the bot did. */
  ownerId: string | undefined;
  /** Seen only by the staff role and the bot. */
  isForStaff = false;
  /** Only the staff role and the bot may write in it. */
  isReadOnly = false;
  category: Channel | undefined;
  #denied = 0n;

  constructor(fields: Pick<Channel, 'name' | 'type' | 'server' | 'parent' | 'recipient'>) {
    Object.assign(this, fields);
  }

  /** The messages that everyone here sees, oldest first. */
  get posts(): Message[] {
    return this.messages.filter(({ viewer, deleted }) => !viewer && !deleted);
  }

  get threads(): Channel[] {
    return this.server?.channels.filter(({ parent }) => parent === this) ?? [];
  }

  /** The type of a public thread or a forum's post under this channel. */
  get publicThreadType(): ChannelType {
    return this.type === ChannelType.GuildAnnouncement
      ? ChannelType.AnnouncementThread
      : ChannelType.PublicThread;
  }

  get isHiddenThread(): boolean {
    return this.type === ChannelType.PrivateThread && !this.hasBot;
  }

  addThread(name: string, type = this.publicThreadType): Channel {
    if (!this.server) throw new Error('A DM has no threads');
    return this.server.addChannel(name, type, this);
  }

  /** Sets which permissions the bot is denied here. With no arguments, it is denied none. */
  deny(...names: PermissionName[]) {
    this.#denied = bitsOf(names);
  }

  get botPermissions(): bigint {
    return this.parent?.botPermissions ?? (INVITE_PERMISSIONS | EVERYONE_PERMISSIONS) & ~this.#denied;
  }

  /** What an interaction says that the bot may do. That is everything, in a thread that it cannot even see. */
  get interactionPermissions(): bigint {
    return this.isHiddenThread ? PermissionsBitField.All : this.botPermissions;
  }

  /** Throws Discord's error unless the bot can see this channel and has these permissions in it. */
  requirePermissions(...names: PermissionName[]) {
    if (this.deleted || this.parent?.deleted) throw new ApiError('unknownChannel');
    if (!this.server) return;
    const has = (name: PermissionName) => (this.botPermissions & PermissionFlagsBits[name]) !== 0n;
    if (!this.server.hasBot || !has('ViewChannel') || this.isHiddenThread) throw new ApiError('noAccess');
    const isVoice = VOICE_TYPES.some((type) => type === this.type);
    if (isVoice && names.length > 0 && !has('Connect')) throw new ApiError('noAccess');
    if (!names.every(has)) throw new ApiError('noPermission');
  }

  toJSON() {
    const { id, name, type, server, parent, archived, locked } = this;
    if (!server) return { id, type: 1, recipients: [this.recipient?.toJSON()] };
    const common = { id, name, type, guild_id: server.id };
    if (parent)
      return {
        ...common,
        parent_id: parent.id,
        owner_id: this.ownerId,
        thread_metadata: { archived, locked },
      };
    const reserved =
      (this.isForStaff ? PermissionFlagsBits.ViewChannel : 0n) |
      (this.isReadOnly ? PermissionFlagsBits.SendMessages : 0n);
    const overwrites = [
      { id: server.id, allow: 0n, deny: reserved },
      { id: server.staffRoleId, allow: reserved, deny: 0n },
      { id: server.botRoleId, allow: reserved & ~this.#denied, deny: this.#denied },
    ]
      .filter(({ allow, deny }) => allow || deny)
      .map(({ id, allow, deny }) => ({ id, type: 0, allow: String(allow), deny: String(deny) }));
    return {
      ...common,
      parent_id: this.category?.id ?? null,
      position: server.channels.indexOf(this),
      permission_overwrites: overwrites,
    };
  }
}
