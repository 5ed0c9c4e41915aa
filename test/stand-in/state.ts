import { EventEmitter } from 'node:events';
import { ApiError } from './api-error.js';
import type { Interaction, Outcome } from './interaction.js';
import type { Message, Upload } from './message.js';
import type { Choice, Command } from './payloads.js';
import { type Channel, type Server, snowflake } from './places.js';
import type { User } from './user.js';

interface Events {
  /** A message was posted or edited. */
  shown: [snapshot: Message];
  suggested: [interaction: Interaction<Outcome>, choices: Choice[]];
}

/** The servers, users and messages that the stand-in's gateway and REST API share. */
export class DiscordState extends EventEmitter<Events> {
  /** For benchmarks: uploads are received, but not parsed or kept. */
  discardsUploads = false;
  readonly applicationId = snowflake();
  readonly bot = { id: snowflake(), username: 'Portolan', discriminator: '0', bot: true };
  token = `stand-in.${snowflake()}.not-a-real-token`;
  readonly servers: Server[] = [];
  readonly users: User[] = [];
  readonly interactions = new Map<string, Interaction<Outcome>>();
  readonly nonces = new Map<string, Message>();
  commands: Command[] = [];
  /** The application's emoji. */
  emoji: { id: string; name: string }[] = [];
  gatewayUrl = '';
  /** What is left of the daily limit of gateway sessions. Each identify uses one. */
  remainingSessions = 1000;
  /** While true, the bot is flagged as spam, and may send no DMs. */
  quarantined = false;
  /** The content filter refuses the files whose names match. */
  explicitFiles: RegExp | null = null;
  /** Once it is closed, nobody waits for a reply any more. */
  isClosed = false;
  #clockOffset = 0;

  /** Sends an event to the shard of a server, or with null to shard 0. The gateway sets this. */
  dispatch: (server: Server | null, event: string, data: object) => void = () => {};

  now(): number {
    return Date.now() + this.#clockOffset;
  }

  /** Moves Discord's clock forward, so that interaction tokens and nonces expire. */
  skip(milliseconds: number) {
    this.#clockOffset += milliseconds;
  }

  channel(id: string | undefined): Channel {
    const all = [...this.servers.flatMap(({ channels }) => channels), ...this.users.map(({ dm }) => dm)];
    const channel = all.find((each) => each.id === id);
    if (!channel) throw new ApiError('unknownChannel');
    return channel;
  }

  /** Throws Discord's error if it does not take these files in this channel. */
  checkUploads({ server }: Channel, uploads: Upload[]) {
    if (uploads.length > 0 && server?.uploadsLimited) throw new ApiError('uploadsLimited');
    if (uploads.some(({ name }) => this.explicitFiles?.test(name))) throw new ApiError('explicit');
  }

  show(message: Message) {
    if (!message.channel.messages.includes(message)) message.channel.messages.push(message);
    if (!message.loading) this.emit('shown', message.snapshot());
    return message.toJSON();
  }
}
