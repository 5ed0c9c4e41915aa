import type { Request } from '../../src/chat/request.js';

/** Lets each user have one slow task, such as a hint or a review, at a time. */
export class OnePerUser {
  /** By user: the id of the request that is being worked on. */
  readonly #busy = new Map<string, string>();

  /** Gives null, and does not start the task, if the user already has one for another request. */
  async run<T>({ id, user }: Pick<Request, 'id' | 'user'>, task: () => Promise<T>): Promise<T | null> {
    const running = this.#busy.get(user.id);
    // Discord can deliver a request twice, and it may be the second copy's answer that is shown.
    if (running !== undefined) return running === id ? task() : null;
    this.#busy.set(user.id, id);
    return task().finally(() => this.#busy.delete(user.id));
  }
}
