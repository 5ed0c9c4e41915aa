import { type InternalRequest, REST, type RESTOptions } from '@discordjs/rest';
import { watchForStepBack } from '../../clocks/system-clock.js';

export type ClientOptions = Partial<RESTOptions> & Pick<RESTOptions, 'makeRequest'>;

/**
 * discord.js stores the end of each rate limit as a time of the system clock. After that clock steps back, it would
 * refuse requests until the clock had caught up. So this client then forgets its limits. If one still holds, Discord
 * says so again.
 */
export class ClockSafeRest extends REST {
  readonly #hasSteppedBack: () => boolean;

  constructor(options: ClientOptions, token: string) {
    const { read, hasSteppedBack } = watchForStepBack();
    // The library reads the clock just before and after a request, so no wrong time that it stores is missed.
    const makeRequest: RESTOptions['makeRequest'] = (url, init) => {
      read();
      return options.makeRequest(url, init).finally(read);
    };
    super({ ...options, makeRequest });
    this.#hasSteppedBack = hasSteppedBack;
    this.setToken(token);
  }

  override request(request: InternalRequest): Promise<unknown> {
    if (this.#hasSteppedBack()) {
      this.handlers.clear();
      this.globalReset = 0;
      this.globalDelay = null;
    }
    return super.request(request);
  }
}
