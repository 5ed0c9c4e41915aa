import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultWebSocketManagerOptions, type SessionInfo } from '@discordjs/ws';
import {
  type APIGatewayBotInfo,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
} from 'discord.js';
import type { Logger } from 'pino';
import { describeFailure } from '../rest/rest.js';
import { Backoff } from './backoff.js';
import { Connection } from './connection.js';
import type { SessionBudget } from './session-budget.js';

const HEALTH_CHECK_INTERVAL = 100;
/** A session's own address may be gone for good. A new session gets another. */
const MAX_FAILED_RESUMES = 6;

export interface ShardOptions {
  readonly id: number;
  readonly token: string;
  readonly shardCount: number;
  readonly budget: SessionBudget;
  readonly log: Logger;
  /** How long a connection may be down before it is replaced, in milliseconds. */
  readonly maxDowntime: number;
  onDispatch(event: GatewayDispatchPayload): void;
  onClose(code: number): void;
}

/** Keeps one gateway shard connected, with one connection after another. */
export class Shard {
  readonly id: number;
  readonly #backoff = new Backoff();
  /** The servers that the bot is in on this shard. Null before the first READY. */
  #serverIds: Set<string> | null = null;
  #connection: Connection | undefined;
  #gatewayInformation: APIGatewayBotInfo | null = null;

  constructor(private readonly options: ShardOptions) {
    this.id = options.id;
  }

  get isLive(): boolean {
    return this.#connection?.isLive ?? false;
  }

  /** Null while the shard is down, because it may have missed a change. */
  isInServer(serverId: string): boolean | null {
    return this.isLive && this.#serverIds ? this.#serverIds.has(serverId) : null;
  }

  async run(stop: AbortSignal): Promise<void> {
    const stopped = new Promise<null>((resolve) => stop.addEventListener('abort', () => resolve(null)));
    let session: SessionInfo | null = null;
    while (!stop.aborted) {
      const info: APIGatewayBotInfo | null = session
        ? this.#gatewayInformation
        : await Promise.race([this.#takeSession(), stopped]);
      this.#gatewayInformation = info;
      const connection: Connection | null = info ? this.#connect(info, session) : null;
      this.#backoff.noteEnd(connection ? await this.#watch(connection, stop) : 0);
      await connection?.close(!stop.aborted);
      session = this.#backoff.failures < MAX_FAILED_RESUMES ? (connection?.session ?? null) : null;
      await sleep(this.#backoff.delay(session !== null), null, { signal: stop }).catch(() => {});
    }
  }

  #takeSession(): Promise<APIGatewayBotInfo | null> {
    return this.options.budget.take(this.id).catch((error) => this.#warn(error));
  }

  #connect(gatewayInformation: APIGatewayBotInfo, session: SessionInfo | null): Connection {
    const { id, token, shardCount, budget, onDispatch, onClose } = this.options;
    const intents = GatewayIntentBits.Guilds;
    this.#connection = new Connection({
      shardId: id,
      socketOptions: { ...DefaultWebSocketManagerOptions, token, intents, shardCount, gatewayInformation },
      session,
      waitForIdentify: (signal) =>
        budget.waitForIdentify(id, signal).then(() => this.#backoff.noteIdentify()),
      onDispatch: (event) => {
        this.#trackServers(event);
        onDispatch(event);
      },
      onClose,
      onError: (error) => this.#warn(error),
    });
    return this.#connection;
  }

  /** Returns when the connection is over, or has been down for too long. Gives the time for which it was live. */
  async #watch(connection: Connection, stop: AbortSignal): Promise<number> {
    const { id: shard, log, maxDowntime } = this.options;
    let liveAt = performance.now();
    let liveSince: number | undefined;
    let wasLive = false;
    while (!stop.aborted) {
      const { isLive, isOver } = connection;
      if (isLive && !wasLive) log.info({ shard }, 'Connected to Discord');
      if (!isLive && wasLive) log.warn({ shard }, 'Lost the gateway; reconnecting');
      wasLive = isLive;
      if (isLive) {
        liveAt = performance.now();
        liveSince ??= liveAt;
      }
      if (isOver) break;
      if (performance.now() - liveAt > maxDowntime) {
        log.warn({ shard }, 'The gateway has not come back; opening a new connection');
        break;
      }
      await sleep(HEALTH_CHECK_INTERVAL);
    }
    return liveAt - (liveSince ?? liveAt);
  }

  #warn(error: unknown): null {
    const details = { shard: this.id, failure: describeFailure(error) };
    this.options.log.warn(details, 'Could not connect to the gateway; trying again');
    return null;
  }

  #trackServers({ t: event, d: data }: GatewayDispatchPayload): void {
    if (event === GatewayDispatchEvents.Ready) this.#serverIds = new Set(data.guilds.map(({ id }) => id));
    if (event === GatewayDispatchEvents.GuildCreate) this.#serverIds?.add(data.id);
    // "Unavailable" means an outage: the bot is still in the server.
    if (event === GatewayDispatchEvents.GuildDelete && !data.unavailable) this.#serverIds?.delete(data.id);
  }
}
