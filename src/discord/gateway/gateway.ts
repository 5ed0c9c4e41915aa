import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayCloseCodes } from 'discord.js';
import type { Logger } from 'pino';
import { checkToken, WRONG_TOKEN_ADVICE } from '../application.js';
import { Connection, type ConnectionListener, type Sharding } from '../connection.js';
import { type Access, describeFailure } from '../rest/rest.js';

const HEALTH_CHECK_INTERVAL = 250;
const RETRY_DELAY = 5000;
/** Closing a dead socket takes half a minute, which is too long to wait. */
const CLOSE_TIMEOUT = 1000;
const MAX_DOWNTIME = 180_000;
/** Discord lets one shard identify every five seconds. */
const EXTRA_DOWNTIME_PER_SHARD = 7000;

/** What the host must do after a close code that forbids reconnecting. Undefined for other codes. */
function adviceFor(closeCode: number): string | undefined {
  switch (closeCode) {
    case GatewayCloseCodes.AuthenticationFailed:
      return WRONG_TOKEN_ADVICE;
    case GatewayCloseCodes.InvalidShard:
      return 'Discord does not accept these shards. Check SHARD_COUNT and SHARDS.';
    case GatewayCloseCodes.ShardingRequired:
      return 'The bot is in too many servers for its shards. Raise SHARD_COUNT to one for every 1,000 servers or so.';
    case GatewayCloseCodes.InvalidAPIVersion:
    case GatewayCloseCodes.InvalidIntents:
    case GatewayCloseCodes.DisallowedIntents:
      return `Discord closed the gateway with code ${closeCode}. Upgrade Portolan.`;
    default:
      return undefined;
  }
}

interface GatewayOptions extends Pick<ConnectionListener, 'onInteraction' | 'onChannelDeleted'> {
  readonly access: Access;
  readonly sharding: Sharding;
  readonly log: Logger;
  /** How long a shard may be down before the connection is replaced, in milliseconds. */
  readonly maxDowntime?: number;
}

/** Keeps the gateway connected. Shards reconnect by themselves; if one fails to, all are replaced. */
export class Gateway {
  #connection: Connection | undefined;
  #fatalAdvice: string | undefined;

  constructor(private readonly options: GatewayOptions) {}

  liveShards(): number[] {
    return this.#connection?.liveShards() ?? [];
  }

  isInServer(serverId: string): boolean | null {
    return this.#connection?.isInServer(serverId) ?? null;
  }

  /** Returns null when stopped, or advice for the host if Discord rejects the bot. */
  async run(stop: AbortSignal): Promise<string | null> {
    const { access, sharding, log, onInteraction, onChannelDeleted } = this.options;
    while (!stop.aborted && !this.#fatalAdvice) {
      const connection = new Connection(access, sharding, {
        onInteraction,
        onChannelDeleted,
        onError: (error) => log.warn({ failure: describeFailure(error) }, 'The gateway reported an error'),
        onClose: (code) => {
          this.#fatalAdvice ??= adviceFor(code);
        },
      });
      this.#connection = connection;
      let hasFailed = false;
      connection.open().catch(async (error) => {
        log.warn({ failure: describeFailure(error) }, 'Could not connect to the gateway; trying again');
        // Otherwise its shards would keep trying during the delay.
        await this.#close(connection);
        const check = await checkToken(access);
        if (!check.ok && check.problem === 'wrong-token') this.#fatalAdvice = check.advice;
        await sleep(RETRY_DELAY, null, { ref: false });
        hasFailed = true;
      });
      await this.#monitor(() => stop.aborted || hasFailed || this.#fatalAdvice !== undefined);
      await this.#close(connection);
    }
    return this.#fatalAdvice ?? null;
  }

  async #close(connection: Connection): Promise<void> {
    await Promise.race([connection.close(), sleep(CLOSE_TIMEOUT)]);
  }

  /** Logs shards going up and down. Returns when told to, or when a shard has been down for too long. */
  async #monitor(shouldStop: () => boolean): Promise<void> {
    const { sharding, log } = this.options;
    const { maxDowntime = MAX_DOWNTIME + EXTRA_DOWNTIME_PER_SHARD * sharding.shards.length } = this.options;
    let allLiveAt = performance.now();
    let wasLive: number[] = [];
    while (!shouldStop()) {
      const live = this.liveShards();
      for (const shard of sharding.shards) {
        if (live.includes(shard) && !wasLive.includes(shard)) log.info({ shard }, 'Connected to Discord');
        if (!live.includes(shard) && wasLive.includes(shard))
          log.warn({ shard }, 'Lost the gateway; reconnecting');
      }
      wasLive = live;
      if (live.length === sharding.shards.length) allLiveAt = performance.now();
      if (performance.now() - allLiveAt > maxDowntime) {
        log.warn('The gateway has not come back; opening a new connection');
        return;
      }
      await sleep(HEALTH_CHECK_INTERVAL);
    }
  }
}
