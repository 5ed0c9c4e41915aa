import {
  type FetchingStrategyOptions,
  type IIdentifyThrottler,
  type SessionInfo,
  WebSocketShard,
  WebSocketShardEvents,
} from '@discordjs/ws';
import { GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord.js';
import { ShardHealth } from './shard-health.js';

export interface ShardOptions {
  readonly id: number;
  readonly socketOptions: FetchingStrategyOptions;
  /** Shared by all shards, because Discord limits how fast a bot may identify. */
  readonly throttler: IIdentifyThrottler;
  onDispatch(event: GatewayDispatchPayload): void;
  onClose(code: number): void;
  onError(error: Error): void;
}

/** One gateway shard. It reconnects and resumes by itself until it is closed. */
export class Shard {
  readonly id: number;
  readonly #socket: WebSocketShard;
  readonly #health = new ShardHealth();
  /** The servers that the bot is in on this shard. Null before the first READY. */
  #serverIds: Set<string> | null = null;
  #session: SessionInfo | null = null;
  #isSocketOpen = false;
  #isClosed = false;

  constructor({ id, socketOptions, throttler, onDispatch, onClose, onError }: ShardOptions) {
    this.id = id;
    this.#socket = new WebSocketShard(
      {
        options: socketOptions,
        // `destroy` does not cancel a planned reconnect. But a shard needs its session to know where to
        // connect, so a closed shard is left waiting for it, and is then garbage collected.
        retrieveSessionInfo: () => (this.#isClosed ? new Promise(() => {}) : this.#session),
        updateSessionInfo: (_, session) => {
          this.#session = session;
        },
        waitForIdentify: (shardId, signal) => throttler.waitForIdentify(shardId, signal),
      },
      id,
    );
    this.#socket
      .on(WebSocketShardEvents.Hello, () => {
        this.#isSocketOpen = true;
        this.#health.reset();
        if (this.#isClosed) this.#socket.destroy().catch(onError);
      })
      .on(WebSocketShardEvents.Dispatch, ({ data }) => {
        this.#health.recordEvent();
        this.#trackServers(data);
        onDispatch(data);
      })
      .on(WebSocketShardEvents.HeartbeatComplete, () => this.#health.recordHeartbeat())
      .on(WebSocketShardEvents.Closed, ({ code }) => {
        this.#isSocketOpen = false;
        this.#health.reset();
        onClose(code);
      })
      .on(WebSocketShardEvents.Error, ({ error }) => onError(error));
  }

  get isLive(): boolean {
    return !this.#isClosed && this.#health.isLive;
  }

  /** Null while the shard is down, because it may have missed a change. */
  isInServer(serverId: string): boolean | null {
    return this.isLive && this.#serverIds ? this.#serverIds.has(serverId) : null;
  }

  /** Resolves when the shard is ready, and rejects on an error before that. */
  connect(): Promise<void> {
    return this.#socket.connect();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    // During the handshake, `destroy` would leave the socket open with no error listener, and an error
    // would then crash the process. Such a socket is closed when Hello arrives.
    if (this.#isSocketOpen) await this.#socket.destroy();
  }

  #trackServers({ t: event, d: data }: GatewayDispatchPayload): void {
    if (event === GatewayDispatchEvents.Ready) this.#serverIds = new Set(data.guilds.map(({ id }) => id));
    if (event === GatewayDispatchEvents.GuildCreate) this.#serverIds?.add(data.id);
    // "Unavailable" means an outage: the bot is still in the server.
    if (event === GatewayDispatchEvents.GuildDelete && !data.unavailable) this.#serverIds?.delete(data.id);
  }
}
