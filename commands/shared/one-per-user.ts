/** Lets each user have one slow job, such as a hint or a review, at a time. */
export class OnePerUser {
  readonly #busy = new Set<string>();

  /** Gives null, and does not start the job, if the user already has one. */
  async run<T>(userId: string, job: () => Promise<T>): Promise<T | null> {
    if (this.#busy.has(userId)) return null;
    this.#busy.add(userId);
    return job().finally(() => this.#busy.delete(userId));
  }
}
