import { setTimeout as sleep } from 'node:timers/promises';
import type { APIInteraction } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { createLogger } from '../app/logger.js';
import { shardOf } from '../chat/shards.js';
import { hasIdPrefix } from '../discord/doctor-ids.js';
import { Gateway } from '../discord/gateway/gateway.js';
import type { NameLookup } from '../discord/name-cache.js';
import type { Access } from '../discord/rest/rest.js';
import { Failure } from '../failure.js';
import type { Finding } from './report.js';
import { SAMPLE_PREFIX } from './sample-controls.js';

const CONNECT_TIMEOUT = 20_000;
const POLL_INTERVAL = 50;

/** A control was used, or the form was sent. */
export interface Press {
  readonly interaction: APIInteraction;
  readonly names: NameLookup;
}

/** Connects to the shard of one server, and waits for presses of the samples' controls. */
export class Listener {
  /** The gateway and the responder report a failure only in their log, so `lastFailure` is read from it. */
  readonly log: Logger;
  lastFailure = 'no answer';
  readonly #shard: number;
  readonly #gateway: Gateway;
  readonly #closing = new AbortController();
  #running: Promise<unknown> = Promise.resolve();
  #fatalAdvice: string | null = null;
  readonly #presses: Press[] = [];

  constructor(
    access: Access,
    serverId: string,
    shardCount: number,
    private readonly stop: AbortSignal,
  ) {
    const write = (line: string) => {
      this.lastFailure = (JSON.parse(line) as { failure?: string }).failure ?? this.lastFailure;
    };
    this.log = createLogger({ logLevel: 'warn' }, { write });
    this.#shard = shardOf(serverId, shardCount);
    this.#gateway = new Gateway({
      access,
      sharding: { shardCount, shards: [this.#shard] },
      log: this.log,
      onInteraction: (interaction, names) => {
        // Any other interaction is a player's. Only the running bot may acknowledge it.
        if (hasIdPrefix(interaction, SAMPLE_PREFIX)) this.#presses.push({ interaction, names });
      },
    });
  }

  get isLive(): boolean {
    return this.#gateway.liveShards().length > 0;
  }

  async connect(): Promise<Finding> {
    this.#running = this.#gateway.run(this.#closing.signal).then((advice) => {
      this.#fatalAdvice = advice;
    });
    await this.#waitFor(() => this.isLive || this.#fatalAdvice !== null, CONNECT_TIMEOUT);
    if (this.isLive) return { pass: `connected to shard ${this.#shard}.` };
    if (this.stop.aborted) return { skip: 'interrupted.' };
    throw new Failure(
      this.#fatalAdvice ??
        `No connection in ${CONNECT_TIMEOUT / 1000} s (${this.lastFailure}). Check that the firewall or proxy allows WebSockets to Discord.`,
    );
  }

  /** Forgets the presses so far, which may be too old to acknowledge. */
  forgetPresses(): void {
    this.#presses.length = 0;
  }

  async nextPress(timeout: number): Promise<Press | undefined> {
    await this.#waitFor(() => this.#presses.length > 0, timeout);
    return this.#presses.shift();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#running;
  }

  async #waitFor(isDone: () => boolean, timeout: number): Promise<void> {
    const giveUpAt = performance.now() + timeout;
    while (!isDone() && !this.stop.aborted && performance.now() < giveUpAt) await sleep(POLL_INTERVAL);
  }
}
