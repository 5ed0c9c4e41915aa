import { setTimeout as sleep } from 'node:timers/promises';
import {
  CloseCodes,
  type FetchingStrategyOptions,
  type SessionInfo,
  WebSocketShard,
  WebSocketShardEvents,
  WebSocketShardStatus,
} from '@discordjs/ws';
import type { GatewayDispatchPayload } from 'discord.js';
import { ShardHealth } from './shard-health.js';

/** Closing a dead socket takes half a minute, which is too long to wait. */
const CLOSE_TIMEOUT = 1000;

export interface ConnectionOptions {
  readonly shardId: number;
  readonly socketOptions: FetchingStrategyOptions;
  /** The session to resume. With null, the connection identifies. */
  readonly session: SessionInfo | null;
  waitForIdentify(signal: AbortSignal): Promise<void>;
  onDispatch(event: GatewayDispatchPayload): void;
  onClose(code: number): void;
  onError(error: Error): void;
}

/**
 * One socket of one shard, which never reconnects. The library would, twice a second and with no limit, and
 * neither its shard nor its manager has a call that cancels that.
 */
export class Connection {
  /** What the next connection can resume. */
  session: SessionInfo | null;
  readonly #socket: WebSocketShard;
  readonly #health = new ShardHealth();
  #hasAskedToConnect = false;
  #isSocketOpen = false;
  #isOver = false;

  constructor({ shardId, socketOptions, session, waitForIdentify, ...listener }: ConnectionOptions) {
    this.session = session;
    this.#socket = new WebSocketShard(
      {
        options: socketOptions,
        retrieveSessionInfo: () => this.#sessionForLibrary(),
        updateSessionInfo: (_, updated) => {
          if (!this.#isOver) this.session = updated;
        },
        waitForIdentify: (_, signal) => waitForIdentify(signal),
      },
      shardId,
    );
    this.#socket
      .on(WebSocketShardEvents.Hello, () => {
        this.#isSocketOpen = true;
        if (this.#isOver) this.#socket.destroy().catch(listener.onError);
      })
      .on(WebSocketShardEvents.Dispatch, ({ data }) => {
        this.#health.recordEvent();
        listener.onDispatch(data);
      })
      .on(WebSocketShardEvents.HeartbeatComplete, () => this.#health.recordHeartbeat())
      .on(WebSocketShardEvents.Closed, ({ code }) => {
        this.#isSocketOpen = false;
        listener.onClose(code);
      })
      .on(WebSocketShardEvents.Error, ({ error }) => listener.onError(error));
    // The listener above gets the error.
    this.#socket.connect().catch(() => {});
  }

  get isLive(): boolean {
    return !this.#isOver && this.#isSocketOpen && this.#health.isLive;
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  async close(keepsSession: boolean): Promise<void> {
    this.#isOver = true;
    // During the handshake, `destroy` would leave the socket open with no error listener, and an error
    // would then crash the process. Such a socket is closed when Hello arrives.
    if (!this.#isSocketOpen) return;
    const code = keepsSession ? CloseCodes.Resuming : CloseCodes.Normal;
    await Promise.race([this.#socket.destroy({ code }), sleep(CLOSE_TIMEOUT, null, { ref: false })]);
  }

  /** An idle shard asks for its session in order to connect. The second time it gets no answer, and is then garbage. */
  #sessionForLibrary(): SessionInfo | null | Promise<never> {
    if (this.#socket.status !== WebSocketShardStatus.Idle) return this.session;
    this.#isOver ||= this.#hasAskedToConnect;
    this.#hasAskedToConnect = true;
    return this.#isOver ? new Promise(() => {}) : this.session;
  }
}
