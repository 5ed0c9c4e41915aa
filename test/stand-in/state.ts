import { EventEmitter } from 'node:events';
import { ApiError } from './api-error.js';
import type { Interaction } from './interaction.js';
import type { Message } from './message.js';
import { type Channel, type Server, snowflake } from './places.js';
import type { User } from './user.js';

/** The stand-in's state. It emits `shown` with a snapshot whenever a message is made or edited. */
export class DiscordState extends EventEmitter {
  /** For benchmarks: uploads are received, but not parsed or kept. */
  discardsUploads = false;
  readonly applicationId = snowflake();
  readonly bot = { id: snowflake(), username: 'Portolan', discriminator: '0', bot: true };
  token = `stand-in.${snowflake()}.not-a-real-token`;
  readonly servers: Server[] = [];
  readonly users: User[] = [];
  readonly interactions = new Map<string, Interaction>();
  readonly nonces = new Map<string, Message>();
  commands = [];
  gatewayUrl = '';
  /** What is left of the daily limit of gateway sessions, as told to the bot. */
  remainingSessions = 1000;
  #clockOffset = 0;

  /** Sends an event to the shard of a server, or with null to shard 0. */
  dispatch: (server: Server | null, event: string, data: object) => void;

  now(): number {
    return Date.now() + this.#clockOffset;
  }

  /** Moves Discord's clock forward, so that interaction tokens and nonces expire. */
  skip(milliseconds: number) {
    this.#clockOffset += milliseconds;
  }

  channel(id: string): Channel {
    const all = [...this.servers.flatMap(({ channels }) => channels), ...this.users.map(({ dm }) => dm)];
    const channel = all.find((each) => each.id === id);
    if (!channel) throw new ApiError('unknownChannel');
    return channel;
  }

  show(message: Message) {
    if (!message.channel.messages.includes(message)) message.channel.messages.push(message);
    if (!message.loading) this.emit('shown', message.snapshot());
    return message.toJSON();
  }
}
