import { RateLimitError } from '@discordjs/rest';
import type { Logger } from 'pino';
import { readApplication } from '../application.js';
import { type Access, describeFailure } from './rest.js';

const PROBE_TIMEOUT = 2000;
const PROBE_TRIES = 2;
/** Many clocks can fire together, and one answer serves them all. */
const ANSWER_LIFE = 1000;

/** Whether Discord's REST API answers. The gateway can be up while it does not, and then nobody can move. */
export class ApiHealth {
  #isUp = true;
  #probe: { readonly answer: Promise<boolean>; endedAt: number } | undefined;

  constructor(
    private readonly access: Access,
    private readonly log: Logger,
  ) {}

  /** As of the last check. */
  get isUp(): boolean {
    return this.#isUp;
  }

  check(): Promise<boolean> {
    if (this.#probe && performance.now() - this.#probe.endedAt < ANSWER_LIFE) return this.#probe.answer;
    const probe = { answer: this.#ask(), endedAt: Number.POSITIVE_INFINITY };
    this.#probe = probe;
    return probe.answer.finally(() => {
      probe.endedAt = performance.now();
    });
  }

  async #ask(): Promise<boolean> {
    let failure: unknown;
    for (let tries = 0; tries < PROBE_TRIES; tries++) {
      try {
        await readApplication(this.access, PROBE_TIMEOUT);
        return this.#found(true);
      } catch (error) {
        // Only Discord's own rate limits get this far, and one on this route alone stops no player.
        if (error instanceof RateLimitError && !error.global) return this.#found(true);
        failure = error;
      }
    }
    return this.#found(false, failure);
  }

  #found(isUp: boolean, failure?: unknown): boolean {
    if (isUp && !this.#isUp) this.log.info('Discord’s API is answering again.');
    if (!isUp && this.#isUp)
      this.log.warn(
        { failure: describeFailure(failure) },
        'Discord’s API is not answering. Clocks stand still until it does.',
      );
    this.#isUp = isUp;
    return isUp;
  }
}
