import { EventEmitter } from 'node:events';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Message } from '../chat/message.js';
import { cleanName } from '../text/user-text.js';
import { AttachmentCache } from './attachment-cache.js';
import { nextId } from './ids.js';
import { loadJson, saveJson } from './json-file.js';
import { contentOf, contentSchema, filesOf } from './message-content.js';
import { dmChannelIdOf, SEATS } from './seats.js';
import { FIRST_SERVER } from './servers.js';

/**
 * Limits on disk use. `channels` includes threads, `messages` is per channel, and `replies` counts private
 * replies per seat and channel.
 */
export const STORAGE_LIMITS = { channels: 50, messages: 100, replies: 5, fileBytes: 128 * 2 ** 20 };
const MAX_NAME_LENGTH = 100;

const metadataSchema = z.object({
  id: z.string(),
  revision: z.number(),
  time: z.number(),
  pings: z.array(z.string()),
  /** Set on a private reply: the only seat that sees it. */
  onlyFor: z.number().optional(),
  command: z.string().optional(),
  nonce: z.string().optional(),
});
const storedMessageSchema = metadataSchema.and(contentSchema);
const channelSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** For a thread, the id of its parent channel. */
  parent: z.string().nullable(),
  /** A DM's is not used. */
  server: z.number().default(FIRST_SERVER),
  /** Set on the channel that got the bot's welcome. */
  isSystem: z.boolean().optional(),
  messages: z.array(storedMessageSchema),
});
export type StoredMessage = z.infer<typeof storedMessageSchema>;
export type Channel = z.infer<typeof channelSchema>;

export function isDm(channel: Channel): boolean {
  return SEATS.some((seat) => dmChannelIdOf(seat) === channel.id);
}

export function messagesVisibleTo(channel: Channel, seat: number): StoredMessage[] {
  return channel.messages.filter(({ onlyFor }) => onlyFor === undefined || onlyFor === seat);
}

/** Channels, threads and DMs with their messages. Each has one file, saved before a change is shown. */
export class Channels extends EventEmitter<{ change: [] }> {
  readonly attachments: AttachmentCache;
  readonly #folder: string;
  readonly #byId = new Map<string, Channel>();

  constructor(
    folder: string,
    log: Logger,
    private readonly limits = STORAGE_LIMITS,
  ) {
    super();
    this.attachments = new AttachmentCache(join(folder, 'files'), limits.fileBytes);
    // Every release has saved the channels under this name.
    this.#folder = join(folder, 'rooms');
    mkdirSync(this.#folder, { recursive: true });
    for (const id of SEATS.map(dmChannelIdOf))
      this.#byId.set(id, { id, name: '', parent: null, server: FIRST_SERVER, messages: [] });
    for (const name of readdirSync(this.#folder).filter((file) => file.endsWith('.json'))) {
      const channel = loadJson(join(this.#folder, name), channelSchema, log);
      if (channel) this.#byId.set(channel.id, channel);
    }
  }

  find(id: string): Channel | undefined {
    return this.#byId.get(id);
  }

  /** Each server's channels, newest first, each followed by its threads. DMs are left out. */
  list(): Channel[] {
    const rootIdOf = (channel: Channel) => Number(channel.parent ?? channel.id);
    return [...this.#byId.values()]
      .filter((channel) => !isDm(channel))
      .sort(
        (left, right) =>
          left.server - right.server ||
          rootIdOf(right) - rootIdOf(left) ||
          Number(left.id) - Number(right.id),
      );
  }

  /** Returns null at the channel limit. A name that is already used gets a number added. */
  open(wantedName: string, parent: string | null, server = FIRST_SERVER, isSystem?: true): Channel | null {
    const listed = this.list();
    if (listed.length >= this.limits.channels) return null;
    const taken = listed.filter((channel) => channel.server === server).map((channel) => channel.name);
    const base = cleanName(wantedName, MAX_NAME_LENGTH);
    let name = base;
    for (let number = 2; taken.includes(name); number++) name = `${base} ${number}`;
    const channel = { id: nextId(), name, parent, server, isSystem, messages: [] };
    this.#save(channel, []);
    return channel;
  }

  /** Opens a new server's first channel. Returns null at the channel limit. */
  openServer(channelName: string): Channel | null {
    const last = this.list().at(-1);
    return this.open(channelName, null, last ? last.server + 1 : FIRST_SERVER, true);
  }

  /** Also deletes the channel's threads. Returns all that it deleted. */
  delete(id: string): Channel[] {
    const deleted = this.list().filter((each) => [each.id, each.parent].includes(id));
    for (const channel of deleted) {
      rmSync(this.#pathOf(channel), { force: true });
      this.#byId.delete(channel.id);
      this.#removeFiles(channel.messages);
    }
    this.emit('change');
    return deleted;
  }

  add(
    channel: Channel,
    message: Message,
    metadata: Pick<StoredMessage, 'onlyFor' | 'command' | 'nonce'>,
  ): string {
    const stored = { id: nextId(), revision: 0, time: Date.now(), ...this.#content(message), ...metadata };
    const messages = [...channel.messages, stored];
    const keep = metadata.onlyFor === undefined ? this.limits.messages : this.limits.replies;
    const old = messages.filter(({ onlyFor }) => onlyFor === metadata.onlyFor).slice(0, -keep);
    const kept = messages.filter((each) => !old.includes(each));
    this.#save(channel, kept);
    return stored.id;
  }

  /** As in Discord, an edit does not send new pings. */
  replace(channel: Channel, old: StoredMessage, message: Message): void {
    const edited = { ...old, ...this.#content(message), pings: old.pings, revision: old.revision + 1 };
    const messages = channel.messages.map((each) => (each === old ? edited : each));
    this.#save(channel, messages);
  }

  remove(channel: Channel, message: StoredMessage): void {
    const kept = channel.messages.filter((each) => each !== message);
    this.#save(channel, kept);
  }

  #content(message: Message) {
    return { ...contentOf(message, (file) => this.attachments.put(file)), pings: [...(message.pings ?? [])] };
  }

  #save(channel: Channel, messages: StoredMessage[]): void {
    saveJson(this.#pathOf(channel), { ...channel, messages });
    this.#removeFiles(channel.messages.filter((message) => !messages.includes(message)));
    channel.messages = messages;
    this.#byId.set(channel.id, channel);
    this.emit('change');
  }

  #removeFiles(messages: readonly StoredMessage[]): void {
    for (const { key } of messages.flatMap(filesOf)) this.attachments.remove(key);
  }

  #pathOf(channel: Channel): string {
    return join(this.#folder, `${channel.id}.json`);
  }
}
