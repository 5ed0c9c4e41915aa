import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayCloseCodes } from 'discord.js';
import type { Logger } from 'pino';
import { checkToken, WRONG_TOKEN } from './application.js';
import { Connection, type Listener, type Sharding } from './connection.js';
import { type Access, describeFailure } from './rest.js';

const GLANCE = 250;
const RETRY_PAUSE = 5000;
const PATIENCE = 180_000;
/** Discord lets one shard identify every five seconds. */
const PATIENCE_PER_SHARD = 7000;

const CURES: Readonly<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: WRONG_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord does not accept these shards. Check SHARD_COUNT and SHARDS.',
  [GatewayCloseCodes.ShardingRequired]:
    'The bot is in too many servers for its shards. Raise SHARD_COUNT to one for every 1,000 servers or so.',
};

interface Parts extends Pick<Listener, 'onInteraction'> {
  readonly access: Access;
  readonly sharding: Sharding;
  readonly log: Logger;
  /** How long a shard may be down before the client is replaced, in milliseconds. */
  readonly patience?: number;
}

/** Keeps the gateway connected. discord.js reconnects by itself; a client that fails to is replaced. */
export class Gateway {
  #connection: Connection | undefined;
  #cure: string | undefined;

  constructor(private readonly parts: Parts) {}

  liveShards(): number[] {
    return this.#connection?.liveShards() ?? [];
  }

  /** Gives null once stopped, or what the host must do if Discord will not have the bot. */
  async run(stop: AbortSignal): Promise<string | null> {
    const { access, sharding, log, onInteraction } = this.parts;
    while (!stop.aborted && !this.#cure) {
      const connection = new Connection(access, sharding, {
        onInteraction,
        onError: (error) => log.warn({ failure: describeFailure(error) }, 'The gateway reported an error'),
        onRefused: (code) => {
          this.#cure = CURES[code] ?? `Discord closed the gateway with code ${code}. Upgrade Portolan.`;
        },
      });
      this.#connection = connection;
      const failed = new AbortController();
      connection.open().catch(async (error) => {
        log.warn({ failure: describeFailure(error) }, 'Could not connect to the gateway; trying again');
        const check = await checkToken(access);
        if (!check.ok && check.problem === 'wrong-token') this.#cure = check.advice;
        await sleep(RETRY_PAUSE, null, { ref: false });
        failed.abort();
      });
      await this.#watch(() => stop.aborted || failed.signal.aborted || this.#cure !== undefined);
      // Saying goodbye over a dead connection takes half a minute.
      await Promise.race([connection.close(), sleep(1000)]);
    }
    return this.#cure ?? null;
  }

  async #watch(isOver: () => boolean): Promise<void> {
    const { sharding, log } = this.parts;
    const { patience = PATIENCE + PATIENCE_PER_SHARD * sharding.shards.length } = this.parts;
    let wholeAt = performance.now();
    let before: number[] = [];
    while (!isOver()) {
      const live = this.liveShards();
      for (const shard of sharding.shards) {
        if (live.includes(shard) && !before.includes(shard)) log.info({ shard }, 'Connected to Discord');
        if (!live.includes(shard) && before.includes(shard))
          log.warn({ shard }, 'Lost the gateway; reconnecting');
      }
      before = live;
      if (live.length === sharding.shards.length) wholeAt = performance.now();
      if (performance.now() - wholeAt > patience) {
        log.warn('The gateway has not come back; starting afresh');
        return;
      }
      await sleep(GLANCE);
    }
  }
}
