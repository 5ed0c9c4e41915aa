import { SimpleIdentifyThrottler } from '@discordjs/ws';
import { type APIGatewayBotInfo, Routes } from 'discord-api-types/v10';
import { type Access, getWithNewClient, retry } from '../rest/rest.js';

const RETRY_DELAYS = [0, 500];
/** With one more for each shard, this many sessions are kept for the host's own restarts. */
const RESERVE = 20;
/** Another process may take a session at the same moment. */
const NEVER_USED = 1;

/**
 * Discord resets the token of a bot that starts too many sessions in a day. Its count covers all of the bot's
 * processes, so it is asked for before every new session.
 */
export class SessionBudget {
  #asking: Promise<APIGatewayBotInfo> | undefined;
  #throttler: SimpleIdentifyThrottler | undefined;
  /** These shards may identify, and Discord has not counted their sessions yet. */
  readonly #promised = new Set<number>();
  readonly #identified = new Set<number>();

  constructor(
    private readonly access: Access,
    private readonly shardCount: number,
  ) {}

  /** Gives where to connect, or throws if the shard may not start a session now. */
  async take(shardId: number): Promise<APIGatewayBotInfo> {
    this.#promised.delete(shardId);
    const info = await this.#ask();
    const { remaining, reset_after, max_concurrency } = info.session_start_limit;
    const kept = this.#identified.has(shardId) ? RESERVE + this.shardCount : NEVER_USED;
    if (remaining - this.#promised.size <= kept) {
      const minutes = Math.ceil(reset_after / 60_000);
      throw new Error(`the daily limit of gateway sessions is nearly used up, and resets in ${minutes} min`);
    }
    this.#promised.add(shardId);
    this.#throttler ??= new SimpleIdentifyThrottler(max_concurrency);
    return info;
  }

  /** Discord also limits how fast a bot may identify. */
  async waitForIdentify(shardId: number, signal: AbortSignal): Promise<void> {
    await this.#throttler?.waitForIdentify(shardId, signal);
    // The throttler may outlast the connection. The library would then identify on the next one, too early.
    signal.throwIfAborted();
    this.#promised.delete(shardId);
    this.#identified.add(shardId);
  }

  /** Shards that ask together share one request. */
  #ask(): Promise<APIGatewayBotInfo> {
    const ask = () => getWithNewClient<APIGatewayBotInfo>(this.access, Routes.gatewayBot());
    this.#asking ??= retry(RETRY_DELAYS, ask).finally(() => {
      this.#asking = undefined;
    });
    return this.#asking;
  }
}
