import { PermissionFlagsBits } from 'discord.js';
import type { Message } from './message.js';
import { Refusal } from './refusal.js';
import type { User } from './user.js';

export type PermissionName = keyof typeof PermissionFlagsBits;

export const bitsOf = (names: PermissionName[]) =>
  names.reduce((sum, name) => sum | PermissionFlagsBits[name], 0n);

/** What the bot's role has in every server: no more than its invite link asks for. */
export const INVITED_WITH = bitsOf([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'AttachFiles',
  'CreatePublicThreads',
]);

let lastId = 0n;

/** Ids rise with time, as Discord's do. One made for shard `n` of any count that divides 12 falls on it. */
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
  hasBot = true;

  constructor(
    readonly name: string,
    shard: number,
    private readonly tell: (event: string, data: object) => void,
  ) {
    this.id = snowflake(shard);
  }

  addChannel(name: string, parent?: Channel): Channel {
    const channel = new Channel({ name, server: this, parent });
    this.channels.push(channel);
    this.tell(parent ? 'THREAD_CREATE' : 'CHANNEL_CREATE', channel.toJSON());
    return channel;
  }

  removeBot() {
    this.tell('GUILD_DELETE', { id: this.id });
    this.hasBot = false;
  }

  addBot() {
    this.hasBot = true;
    this.tell('GUILD_CREATE', this.toJSON());
  }

  get roles() {
    return [
      { id: this.id, name: '@everyone', permissions: '0', position: 0 },
      { id: this.botRoleId, name: 'Portolan', permissions: String(INVITED_WITH), position: 1 },
    ];
  }

  toJSON() {
    const active = this.channels.filter(({ deleted, archived }) => !deleted && !archived);
    return {
      id: this.id,
      name: this.name,
      roles: this.roles,
      channels: active.filter(({ parent }) => !parent).map((each) => each.toJSON()),
      threads: active.filter(({ parent }) => parent).map((each) => each.toJSON()),
    };
  }
}

/** A server's channel, a thread under one, or a DM. */
export class Channel {
  readonly id = snowflake();
  readonly name?: string;
  readonly server?: Server;
  readonly parent?: Channel;
  readonly recipient?: User;
  /** All that were ever made here, private and deleted ones too. */
  readonly messages: Message[] = [];
  archived = false;
  locked = false;
  deleted = false;
  #denied = 0n;

  constructor(fields: Pick<Channel, 'name' | 'server' | 'parent' | 'recipient'>) {
    Object.assign(this, fields);
  }

  /** The messages that everyone here sees, oldest first. */
  get posts(): Message[] {
    return this.messages.filter(({ viewer, deleted }) => !viewer && !deleted);
  }

  get threads(): Channel[] {
    return this.server.channels.filter(({ parent }) => parent === this);
  }

  addThread(name: string): Channel {
    return this.server.addChannel(name, this);
  }

  /** Takes permissions from the bot here, in place of any taken before. With none, gives them all back. */
  deny(...names: PermissionName[]) {
    this.#denied = bitsOf(names);
  }

  get botPermissions(): bigint {
    return this.parent?.botPermissions ?? INVITED_WITH & ~this.#denied;
  }

  /** Refuses as Discord does unless the bot can see this channel and has these permissions in it. */
  admit(...names: PermissionName[]) {
    if (this.deleted || this.parent?.deleted) throw new Refusal('unknownChannel');
    if (!this.server) return;
    const has = (name: PermissionName) => (this.botPermissions & PermissionFlagsBits[name]) !== 0n;
    if (!this.server.hasBot || !has('ViewChannel')) throw new Refusal('noAccess');
    if (!names.every(has)) throw new Refusal('noPermission');
  }

  toJSON() {
    const { id, name, server, parent, archived, locked } = this;
    if (!server) return { id, type: 1, recipients: [this.recipient.toJSON()] };
    const common = { id, name, guild_id: server.id };
    if (parent) return { ...common, type: 11, parent_id: parent.id, thread_metadata: { archived, locked } };
    const overwrite = { id: server.botRoleId, type: 0, allow: '0', deny: String(this.#denied) };
    return { ...common, type: 0, permission_overwrites: this.#denied ? [overwrite] : [] };
  }
}
