import { setTimeout as sleep } from 'node:timers/promises';
import { type InternalRequest, RequestMethod } from '@discordjs/rest';
import PQueue from 'p-queue';
import { ClockSafeRest } from './clock-safe-rest.js';
import { type Access, restOptions } from './rest.js';

/** A second, and a margin because some requests take longer than others to arrive. */
const WINDOW = 1040;

/**
 * Sends no more than the limit in any second, wherever that second begins. discord.js counts in seconds of its own, so
 * up to twice the limit can fall in one of Discord's, and each refusal then stops all requests for a second.
 */
export class PacedRest extends ClockSafeRest {
  /** A request holds a place for one window. The queue's own rate limit would stall after a step of the system clock. */
  readonly #places: PQueue;

  constructor(access: Access, perSecond: number) {
    super({ ...restOptions(access), globalRequestsPerSecond: perSecond }, access.token);
    this.#places = new PQueue({ concurrency: perSecond });
  }

  /** Whether a request is waiting, for a place or for the end of a refusal. */
  get isQueueing(): boolean {
    return this.#places.size > 0 || this.globalDelay !== null;
  }

  /** Edits wait behind all other requests. */
  override request(request: InternalRequest): Promise<unknown> {
    return new Promise((resolve) => {
      const send = () => {
        resolve(super.request(request));
        return sleep(WINDOW);
      };
      void this.#places.add(send, { priority: request.method === RequestMethod.Patch ? -1 : 0 });
    });
  }
}
