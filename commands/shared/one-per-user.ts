import type { Request } from '../../src/chat/request.js';

/** Lets each user have one slow job, such as a hint or a review, at a time. */
export class OnePerUser {
  /** By user: the id of the request that is being worked on. */
  readonly #busy = new Map<string, string>();

  /** Gives null, and does not start the job, if the user already has one for another request. */
  async run<T>({ id, user }: Pick<Request, 'id' | 'user'>, job: () => Promise<T>): Promise<T | null> {
    const running = this.#busy.get(user.id);
    // Discord can deliver a request twice, and it may be the second copy's answer that is shown.
    if (running !== undefined) return running === id ? job() : null;
    this.#busy.set(user.id, id);
    return job().finally(() => this.#busy.delete(user.id));
  }
}
