import {
  type APIInteraction,
  Client,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  Options,
  SimpleShardingStrategy,
  type WebSocketOptions,
} from 'discord.js';
import type { Directory } from './request.js';
import type { Access } from './rest.js';

type Manager = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

/** Which of the bot's shards this process takes. */
export interface Sharding {
  readonly shardCount: number;
  readonly shards: readonly number[];
}

export interface Listener {
  onInteraction(interaction: APIInteraction, directory: Directory): void;
  /** Discord has closed a shard with a code that reconnecting will not cure. */
  onRefused(code: number): void;
  onError(error: Error): void;
}

/** The parts of the manager's events that we read. discord.js does not export the events' names. */
interface ShardEvent {
  readonly shardId: number;
  readonly message: string;
  readonly data: GatewayDispatchPayload;
}

const USUAL_HEARTBEAT = 41_250;
const HEARTBEATS_OF_SILENCE = 1.5;

// All that is wanted of the gateway, beside interactions, is the names of servers and channels.
const UNUSED_CACHES = Object.fromEntries(
  [
    ...['GuildEmoji', 'GuildMember', 'GuildScheduledEvent', 'GuildSticker', 'Message', 'Presence'],
    ...['StageInstance', 'ThreadMember', 'User', 'VoiceState'],
  ].map((name) => [`${name}Manager`, 0]),
);

/** One discord.js client, and which of its shards truly hear Discord. */
export class Connection {
  readonly #client: Client;
  readonly #heardAt = new Map<number, number>();
  #heartbeat = USUAL_HEARTBEAT;
  #manager: Manager | undefined;

  constructor(
    private readonly access: Access,
    { shardCount, shards }: Sharding,
    private readonly listener: Listener,
  ) {
    this.#client = new Client({
      intents: [GatewayIntentBits.Guilds],
      shardCount,
      shards: [...shards],
      rest: { api: access.apiUrl },
      makeCache: Options.cacheWithLimits(UNUSED_CACHES),
      ws: { buildStrategy: (manager) => new SimpleShardingStrategy(this.#watch(manager)) },
    });
    this.#client.on(Events.ShardDisconnect, ({ code }) => listener.onRefused(code));
    this.#client.on(Events.ShardError, listener.onError).on(Events.Error, listener.onError);
  }

  async open(): Promise<void> {
    await this.#client.login(this.access.token);
  }

  /** A shard that is connected but silent does not count, whatever discord.js makes of it. */
  liveShards(): number[] {
    const since = performance.now() - this.#heartbeat * HEARTBEATS_OF_SILENCE;
    return [...this.#heardAt].filter(([, time]) => time > since).map(([shard]) => shard);
  }

  async close(): Promise<void> {
    this.#heardAt.clear();
    // A shard that is between two tries outlives `destroy` and connects again. This stops it for good.
    if (this.#manager) this.#manager.options.retrieveSessionInfo = () => new Promise(() => {});
    await this.#client.destroy();
  }

  #watch(manager: Manager): Manager {
    this.#manager = manager;
    const { guilds, channels } = this.#client;
    const directory: Directory = {
      serverName: (id) => guilds.cache.get(id)?.name,
      channelName(id) {
        const channel = channels.cache.get(id);
        return channel && !channel.isDMBased() ? channel.name : undefined;
      },
    };
    manager.on('closed', ({ shardId }: ShardEvent) => this.#heardAt.delete(shardId));
    manager.on('heartbeat', ({ shardId }: ShardEvent) => {
      if (this.#heardAt.has(shardId)) this.#heardAt.set(shardId, performance.now());
    });
    // The heartbeat's interval is told nowhere else.
    manager.on('debug', ({ message }: ShardEvent) => {
      this.#heartbeat = Number(/beat every (\d+)ms/.exec(message)?.[1] ?? this.#heartbeat);
    });
    manager.on('dispatch', ({ data, shardId }: ShardEvent) => {
      this.#heardAt.set(shardId, performance.now());
      if (data.t !== GatewayDispatchEvents.InteractionCreate) return;
      this.listener.onInteraction(data.d, directory);
      // Renamed so that the client, which hears it next, builds and caches no objects for it.
      Object.assign(data, { t: 'ANSWERED' });
    });
    return manager;
  }
}
