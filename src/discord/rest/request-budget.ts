import type { DeferrableEdit } from '../../chat/messenger.js';

const WINDOW = 1000;
/** For all of a bot's processes together. */
export const GLOBAL_REQUESTS_PER_SECOND = 50;
/** An edit may go only while less than this share of the rate limit has been used in the last second. */
const SHARES: Readonly<Record<DeferrableEdit, number>> = { update: 0.96, tidying: 0.94 };
const LONGEST_DELAY = 60_000;

/** Keeps part of the rate limit free for new messages, by putting edits off before their pictures are drawn. */
export class RequestBudget {
  #recent: number[] = [];
  readonly #queueEnds: Record<DeferrableEdit, number> = { update: 0, tidying: 0 };

  constructor(
    private readonly perSecond: number,
    /** Whether requests are waiting in the client. It sends a little less than the limit, so its queue could grow. */
    private readonly isQueueing: () => boolean,
    private readonly now = () => performance.now(),
  ) {}

  /** Counts a request that is sent whatever the budget. */
  spend(): void {
    this.#recent = [...this.#lastSecond(), this.now()];
  }

  /** Gives 0, and counts the edit, if there is room for it now. */
  delayFor(edit: DeferrableEdit): number {
    if (!this.isQueueing() && this.#lastSecond().length < SHARES[edit] * this.perSecond) {
      this.spend();
      return 0;
    }
    const now = this.now();
    // Waiting edits come back one after another, at half the rate limit.
    const delay = Math.max(this.#queueEnds[edit] - now, WINDOW) + (2 * WINDOW) / this.perSecond;
    // A very long queue starts again from its front.
    this.#queueEnds[edit] = delay < LONGEST_DELAY ? now + delay : 0;
    return delay;
  }

  #lastSecond(): number[] {
    const since = this.now() - WINDOW;
    return this.#recent.filter((time) => time > since);
  }
}
