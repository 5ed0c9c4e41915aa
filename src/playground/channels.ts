import { EventEmitter } from 'node:events';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Message, Row } from '../chat/message.js';
import { cleanName } from '../text/user-text.js';
import { nextId } from './ids.js';
import { loadJson, saveJson } from './json-file.js';
import { directIdOf, SEATS } from './seats.js';
import { Shelf, shelvedSchema } from './attachment-cache.js';

/** What bounds the disk: channels and threads, messages in each, private replies per seat in each, and files. */
export const BOUNDS = { channels: 50, messages: 100, replies: 5, fileBytes: 128 * 2 ** 20 };
const MAX_NAME_LENGTH = 100;

const postedSchema = z.object({
  id: z.string(),
  revision: z.number(),
  time: z.number(),
  text: z.string(),
  files: z.array(shelvedSchema),
  rows: z.array(z.custom<Row>()),
  pings: z.array(z.string()),
  /** The one seat that sees a private reply. */
  onlyFor: z.number().optional(),
  command: z.string().optional(),
  nonce: z.string().optional(),
});
const roomSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The channel that a thread is under. */
  parent: z.string().nullable(),
  messages: z.array(postedSchema),
});
export type Posted = z.infer<typeof postedSchema>;
export type Room = z.infer<typeof roomSchema>;

export function isDirect(room: Room): boolean {
  return SEATS.some((seat) => directIdOf(seat) === room.id);
}

export function seenBy(room: Room, seat: number): Posted[] {
  return room.messages.filter(({ onlyFor }) => onlyFor === undefined || onlyFor === seat);
}

/** Channels, threads and DMs with their messages: a file each, written before a change is shown. */
export class Rooms extends EventEmitter<{ change: [] }> {
  readonly shelf: Shelf;
  readonly #folder: string;
  readonly #rooms = new Map<string, Room>();

  constructor(
    folder: string,
    log: Logger,
    private readonly bounds = BOUNDS,
  ) {
    super();
    this.shelf = new Shelf(join(folder, 'files'), bounds.fileBytes);
    this.#folder = join(folder, 'rooms');
    mkdirSync(this.#folder, { recursive: true });
    for (const id of SEATS.map(directIdOf)) this.#rooms.set(id, { id, name: '', parent: null, messages: [] });
    for (const name of readdirSync(this.#folder).filter((file) => file.endsWith('.json'))) {
      const room = loadJson(join(this.#folder, name), roomSchema, log);
      if (room) this.#rooms.set(room.id, room);
    }
  }

  find(id: string): Room | undefined {
    return this.#rooms.get(id);
  }

  /** Newest first, each followed by its threads. */
  channels(): Room[] {
    const rank = (room: Room) => Number(room.parent ?? room.id);
    return [...this.#rooms.values()]
      .filter((room) => !isDirect(room))
      .sort((left, right) => rank(right) - rank(left) || Number(left.id) - Number(right.id));
  }

  /** Null when there are too many. A name in use gets a number. */
  open(wanted: string, parent: string | null): Room | null {
    const taken = this.channels().map((channel) => channel.name);
    if (taken.length >= this.bounds.channels) return null;
    const base = cleanName(wanted, MAX_NAME_LENGTH);
    let name = base;
    for (let number = 2; taken.includes(name); number++) name = `${base} ${number}`;
    const room = { id: nextId(), name, parent, messages: [] };
    this.#save(room, []);
    return room;
  }

  /** A channel takes its threads with it. */
  delete(id: string): void {
    for (const room of this.channels().filter((channel) => [channel.id, channel.parent].includes(id))) {
      rmSync(this.#pathOf(room), { force: true });
      this.#rooms.delete(room.id);
      this.#dropFiles(room.messages);
    }
    this.emit('change');
  }

  add(room: Room, message: Message, marks: Pick<Posted, 'onlyFor' | 'command' | 'nonce'>): string {
    const posted = { id: nextId(), revision: 0, time: Date.now(), ...this.#content(message), ...marks };
    const messages = [...room.messages, posted];
    const keep = marks.onlyFor === undefined ? this.bounds.messages : this.bounds.replies;
    const old = messages.filter(({ onlyFor }) => onlyFor === marks.onlyFor).slice(0, -keep);
    this.#save(
      room,
      messages.filter((each) => !old.includes(each)),
    );
    return posted.id;
  }

  /** An edit pings nobody anew, as in Discord. */
  replace(room: Room, old: Posted, message: Message): void {
    const edited = { ...old, ...this.#content(message), pings: old.pings, revision: old.revision + 1 };
    this.#save(
      room,
      room.messages.map((each) => (each === old ? edited : each)),
    );
  }

  remove(room: Room, message: Posted): void {
    this.#save(
      room,
      room.messages.filter((each) => each !== message),
    );
  }

  #content({ text, files = [], rows = [], pings = [] }: Message) {
    return { text, files: files.map((file) => this.shelf.put(file)), rows: [...rows], pings: [...pings] };
  }

  #save(room: Room, messages: Posted[]): void {
    saveJson(this.#pathOf(room), { ...room, messages });
    this.#dropFiles(room.messages.filter((message) => !messages.includes(message)));
    room.messages = messages;
    this.#rooms.set(room.id, room);
    this.emit('change');
  }

  #dropFiles(messages: readonly Posted[]): void {
    for (const { key } of messages.flatMap((message) => message.files)) this.shelf.remove(key);
  }

  #pathOf(room: Room): string {
    return join(this.#folder, `${room.id}.json`);
  }
}
