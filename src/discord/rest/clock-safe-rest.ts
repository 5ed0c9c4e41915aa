import { type InternalRequest, REST, type RESTOptions, type ResponseLike } from 'discord.js';

export type ClientOptions = Partial<RESTOptions> & Pick<RESTOptions, 'makeRequest'>;

/** A smaller step only makes a request wait that much longer. */
const HARMLESS_STEP = 1000;

/** Compares the system clock with the monotonic one. */
class ClockWatch {
  #greatestLead = Number.NEGATIVE_INFINITY;

  /** Gives how far the system clock is ahead of the monotonic one, and remembers the most. */
  read(): number {
    const lead = Date.now() - performance.now();
    this.#greatestLead = Math.max(this.#greatestLead, lead);
    return lead;
  }

  /** True once for each step back. */
  hasSteppedBack(): boolean {
    const lead = this.read();
    if (this.#greatestLead - lead <= HARMLESS_STEP) return false;
    this.#greatestLead = lead;
    return true;
  }
}

/**
 * discord.js stores the end of each rate limit as a time of the system clock. After that clock steps back,
 * it would refuse requests until the clock had caught up. This client forgets its limits instead. If one
 * still holds, Discord says so again.
 */
export class ClockSafeRest extends REST {
  readonly #clock: ClockWatch;

  constructor(options: ClientOptions) {
    const clock = new ClockWatch();
    super({
      ...options,
      // The library reads the clock just before and after this, so no wrong time that it stores is missed.
      makeRequest(url, init) {
        clock.read();
        return options.makeRequest(url, init).finally(() => clock.read());
      },
    });
    this.#clock = clock;
  }

  override queueRequest(request: InternalRequest): Promise<ResponseLike> {
    if (this.#clock.hasSteppedBack()) {
      this.globalReset = -1;
      this.globalDelay = null;
      this.handlers.clear();
    }
    return super.queueRequest(request);
  }
}
