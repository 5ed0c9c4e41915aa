import { type InternalRequest, REST, type RESTOptions } from 'discord.js';
import { watchForStepBack } from '../../clocks/system-clock.js';

export type ClientOptions = Partial<RESTOptions> & Pick<RESTOptions, 'makeRequest'>;

/**
 * discord.js stores the end of each rate limit as a time of the system clock. After that clock steps back, it would
 * refuse requests until the clock had caught up. So this client passes each request to a plain one, which it then
 * replaces. If a limit still holds, Discord says so again.
 */
export class ClockSafeRest extends REST {
  readonly #clock = watchForStepBack();
  #client: REST;

  constructor(
    private readonly clientOptions: ClientOptions,
    private readonly token: string,
  ) {
    super({ hashSweepInterval: 0, handlerSweepInterval: 0 });
    this.#client = this.#newClient();
  }

  override request(request: InternalRequest): Promise<unknown> {
    if (this.#clock.hasSteppedBack()) {
      // These timers would keep the old client in memory.
      this.#client.clearHashSweeper();
      this.#client.clearHandlerSweeper();
      this.#client = this.#newClient();
    }
    return this.#client.request(request);
  }

  #newClient(): REST {
    // The library reads the clock just before and after a request, so no wrong time that it stores is missed.
    const makeRequest: RESTOptions['makeRequest'] = (url, init) => {
      this.#clock.read();
      return this.clientOptions.makeRequest(url, init).finally(this.#clock.read);
    };
    return new REST({ ...this.clientOptions, makeRequest }).setToken(this.token);
  }
}
