import { setTimeout as sleep } from 'node:timers/promises';
import {
  DefaultWebSocketManagerOptions,
  type SessionInfo,
  WebSocketShard,
  WebSocketShardDestroyRecovery,
  WebSocketShardEvents,
  WebSocketShardStatus,
} from '@discordjs/ws';
import {
  type APIGatewayBotInfo,
  type GatewayDispatchPayload,
  GatewayIntentBits,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { describeFailure } from '../rest/rest.js';
import { Backoff } from './backoff.js';
import type { SessionBudget } from './session-budget.js';
import { ShardHealth } from './shard-health.js';
import { type ServerListener, ShardServers } from './shard-servers.js';

/** A session's own address may be gone for good. A new session gets another. */
const MAX_FAILED_RESUMES = 6;
/** Closing a dead socket takes half a minute, which is too long to wait. */
const CLOSE_TIMEOUT = 1000;

export interface ShardOptions extends ServerListener {
  readonly id: number;
  readonly token: string;
  readonly shardCount: number;
  readonly budget: SessionBudget;
  readonly log: Logger;
  /** How long an open connection may be down before it is replaced, in milliseconds. */
  readonly maxDowntime: number;
  onDispatch(event: GatewayDispatchPayload): void;
  onClose(code: number): void;
}

/**
 * One gateway shard. The library connects, resumes and reconnects, and this class makes it wait between tries.
 * `WebSocketManager` is not used, because it can only close all its shards at once, even in mid-handshake.
 */
export class Shard {
  readonly id: number;
  readonly #backoff = new Backoff();
  readonly #servers: ShardServers;
  #socket: WebSocketShard | undefined;
  #session: SessionInfo | null = null;
  #health = new ShardHealth();
  /** It is set from Discord's Hello until the connection ends. */
  #watchdog: NodeJS.Timeout | undefined;

  constructor(private readonly options: ShardOptions) {
    this.id = options.id;
    this.#servers = new ShardServers(options);
  }

  get isLive(): boolean {
    return this.#socket?.status === WebSocketShardStatus.Ready && this.#health.isLive;
  }

  /** Null while the shard is down, because it may have missed a change. */
  isInServer(serverId: string): boolean | null {
    return this.isLive ? this.#servers.has(serverId) : null;
  }

  async run(stop: AbortSignal): Promise<void> {
    const stopped = new Promise<null>((resolve) => stop.addEventListener('abort', () => resolve(null)));
    const gatewayInformation = await Promise.race([this.#takeSession(stop), stopped]);
    if (!gatewayInformation) return;
    const socket = this.#createSocket(gatewayInformation, stop);
    this.#socket = socket;
    // The socket's listener gets the error.
    socket.connect().catch(() => {});
    await stopped;
    // During the handshake, `destroy` would leave the socket open with no error listener, and an error
    // would then crash the process. Such a socket is closed when Hello arrives.
    if (!this.#watchdog) return;
    clearTimeout(this.#watchdog);
    await Promise.race([socket.destroy(), sleep(CLOSE_TIMEOUT, null, { ref: false })]);
  }

  #createSocket(gatewayInformation: APIGatewayBotInfo, stop: AbortSignal): WebSocketShard {
    const { id, token, shardCount, budget, log, maxDowntime, onDispatch, onClose } = this.options;
    const intents = GatewayIntentBits.Guilds;
    let tries = 0;
    const socket: WebSocketShard = new WebSocketShard(
      {
        options: { ...DefaultWebSocketManagerOptions, token, intents, shardCount, gatewayInformation },
        // An idle socket asks for its session because it is about to connect.
        retrieveSessionInfo: async () => {
          if (socket.status === WebSocketShardStatus.Idle && tries++ > 0) await this.#waitToReconnect(stop);
          return this.#session;
        },
        updateSessionInfo: (_, session) => {
          this.#session = session;
        },
        waitForIdentify: async (_, closed) => {
          await budget.waitForIdentify(id, closed);
          this.#backoff.noteIdentify();
        },
      },
      id,
    );
    const warn = (error: unknown) => this.#warn(error);
    const logConnection = () => log.info({ shard: id }, 'Connected to Discord');
    const replaceConnection = () => {
      log.warn({ shard: id }, 'The gateway has not come back; opening a new connection');
      socket.destroy({ recover: WebSocketShardDestroyRecovery.Resume }).catch(warn);
    };
    return socket
      .on(WebSocketShardEvents.Hello, () => {
        if (stop.aborted) socket.destroy().catch(warn);
        else this.#watchdog = setTimeout(replaceConnection, maxDowntime);
      })
      .on(WebSocketShardEvents.Ready, logConnection)
      .on(WebSocketShardEvents.Resumed, logConnection)
      .on(WebSocketShardEvents.Dispatch, ({ data }) => {
        this.#health.recordEvent();
        this.#watchdog?.refresh();
        onDispatch(data);
        this.#servers.update(data);
      })
      .on(WebSocketShardEvents.HeartbeatComplete, () => {
        this.#health.recordHeartbeat();
        if (this.isLive) this.#watchdog?.refresh();
      })
      .on(WebSocketShardEvents.Closed, ({ code }) => onClose(code))
      .on(WebSocketShardEvents.Error, ({ error }) => warn(error));
  }

  /** Without this wait, the library would reconnect twice a second and use up the day's sessions. */
  async #waitToReconnect(stop: AbortSignal): Promise<void> {
    const { liveFor } = this.#health;
    if (liveFor !== null && !stop.aborted)
      this.options.log.warn({ shard: this.id }, 'Lost the gateway; reconnecting');
    this.#health = new ShardHealth();
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
    await this.#backOff(liveFor ?? 0, stop);
    if (!this.#session) await this.#takeSession(stop);
    // The library cannot cancel a reconnection, so a stopped shard never lets it go on.
    if (stop.aborted) await new Promise(() => {});
  }

  /** Waits until the budget allows a new session, and gives where to connect. Gives null if stopped. */
  async #takeSession(stop: AbortSignal): Promise<APIGatewayBotInfo | null> {
    while (!stop.aborted) {
      const information = await this.options.budget.take(this.id).catch((error) => this.#warn(error));
      if (information) return information;
      await this.#backOff(0, stop);
    }
    return null;
  }

  async #backOff(liveFor: number, stop: AbortSignal): Promise<void> {
    this.#backoff.noteEnd(liveFor);
    if (this.#backoff.failures >= MAX_FAILED_RESUMES) this.#session = null;
    await sleep(this.#backoff.delay(this.#session !== null), null, { signal: stop }).catch(() => {});
  }

  #warn(error: unknown): void {
    const details = { shard: this.id, failure: describeFailure(error) };
    this.options.log.warn(details, 'Could not connect to the gateway; trying again');
  }
}
