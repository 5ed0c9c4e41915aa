import { DefaultWebSocketManagerOptions, SimpleIdentifyThrottler } from '@discordjs/ws';
import {
  type APIGatewayBotInfo,
  type APIInteraction,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  Routes,
} from 'discord.js';
import { shardOf } from '../chat/shards.js';
import { Shard } from './gateway/shard.js';
import { NameCache, type NameLookup } from './name-cache.js';
import { type Access, getWithNewClient, retry } from './rest/rest.js';

const RETRY_DELAYS = [0, 500];

/** Which of the bot's shards this process runs. */
export interface Sharding {
  readonly shardCount: number;
  readonly shards: readonly number[];
}

export interface ConnectionListener {
  onInteraction(interaction: APIInteraction, names: NameLookup): void;
  readonly onChannelDeleted?: ((serverId: string, channelId: string) => void) | undefined;
  /** A shard's socket has closed with this code. */
  onClose(code: number): void;
  onError(error: Error): void;
}

/**
 * This process's shards, opened and closed together. It does not use the `Client` of discord.js, which
 * builds and caches objects for each interaction, and does not report heartbeats.
 */
export class Connection {
  readonly #names = new NameCache();
  #shards: Shard[] = [];
  #isClosed = false;

  constructor(
    private readonly access: Access,
    private readonly sharding: Sharding,
    private readonly listener: ConnectionListener,
  ) {}

  async open(): Promise<void> {
    const { access, sharding, listener } = this;
    const gatewayInformation = await retry(RETRY_DELAYS, () =>
      getWithNewClient<APIGatewayBotInfo>(access, Routes.gatewayBot()),
    );
    if (this.#isClosed) return;
    const { remaining, reset_after, max_concurrency } = gatewayInformation.session_start_limit;
    // Discord resets the token of a bot that goes over this limit.
    if (remaining < sharding.shards.length) {
      const minutes = Math.ceil(reset_after / 60_000);
      throw new Error(`the daily limit of gateway sessions is used up, and resets in ${minutes} min`);
    }
    const shared = {
      socketOptions: {
        ...DefaultWebSocketManagerOptions,
        token: access.token,
        intents: GatewayIntentBits.Guilds,
        shardCount: sharding.shardCount,
        gatewayInformation,
      },
      throttler: new SimpleIdentifyThrottler(max_concurrency),
      onDispatch: (event: GatewayDispatchPayload) => this.#handle(event),
      onClose: listener.onClose,
      onError: listener.onError,
    };
    this.#shards = sharding.shards.map((id) => new Shard({ id, ...shared }));
    await Promise.all(this.#shards.map((shard) => shard.connect()));
  }

  liveShards(): number[] {
    return this.#shards.filter(({ isLive }) => isLive).map(({ id }) => id);
  }

  isInServer(serverId: string): boolean | null {
    if (!/^\d+$/.test(serverId)) return null;
    const shardId = shardOf(serverId, this.sharding.shardCount);
    return this.#shards.find(({ id }) => id === shardId)?.isInServer(serverId) ?? null;
  }

  /** A closed connection never connects again. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#shards.map((shard) => shard.close()));
  }

  #handle(event: GatewayDispatchPayload): void {
    if (event.t === GatewayDispatchEvents.InteractionCreate)
      this.listener.onInteraction(event.d, this.#names);
    else this.#names.update(event);
    const isDeletion =
      event.t === GatewayDispatchEvents.ChannelDelete || event.t === GatewayDispatchEvents.ThreadDelete;
    if (isDeletion && event.d.guild_id) this.listener.onChannelDeleted?.(event.d.guild_id, event.d.id);
  }
}
