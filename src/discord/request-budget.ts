import type { DeferrableEdit } from '../chat/messenger.js';

const WINDOW = 1000;
/** Discord allows 50 requests a second. An edit may go only while fewer than these have gone in the last second. */
const LIMITS: Readonly<Record<DeferrableEdit, number>> = { update: 40, tidying: 30 };
/** The gap between the times that waiting edits are given, so that they do not all come back at once. */
const SPACING = 40;
const LONGEST_DELAY = 60_000;

/** Keeps part of the rate limit free for new messages. discord.js would queue those behind every edit. */
export class RequestBudget {
  #recent: number[] = [];
  readonly #queueEnds: Record<DeferrableEdit, number> = { update: 0, tidying: 0 };

  constructor(private readonly now = () => performance.now()) {}

  /** Counts a request that is sent whatever the budget. */
  spend(): void {
    this.#recent = [...this.#lastSecond(), this.now()];
  }

  /** Gives 0, and counts the edit, if there is room for it now. */
  delayFor(edit: DeferrableEdit): number {
    if (this.#lastSecond().length < LIMITS[edit]) {
      this.spend();
      return 0;
    }
    const now = this.now();
    const delay = Math.max(this.#queueEnds[edit] - now, WINDOW) + SPACING;
    // A very long queue starts again from its front.
    this.#queueEnds[edit] = delay < LONGEST_DELAY ? now + delay : 0;
    return delay;
  }

  #lastSecond(): number[] {
    const since = this.now() - WINDOW;
    return this.#recent.filter((time) => time > since);
  }
}
