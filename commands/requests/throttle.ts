export interface RateLimit {
  readonly perSecond: number;
  readonly burst: number;
}

export const USER_RATE_LIMIT: RateLimit = { perSecond: 20, burst: 60 };

const SWEEP_AT = 10_000;

/** A token bucket for each user. It is kept in the process, so a flood is refused without touching the store. */
export class Throttle {
  /** When each user's bucket will be full again. */
  readonly #fullAt = new Map<string, number>();

  constructor(private readonly limit: RateLimit) {}

  get #cost(): number {
    return 1000 / this.limit.perSecond;
  }

  hasRoom(userId: string, now: number): boolean {
    return (this.#fullAt.get(userId) ?? now) - now <= (this.limit.burst - 1) * this.#cost;
  }

  /** Takes a token if there is one. */
  allows(userId: string, now = performance.now()): boolean {
    if (!this.hasRoom(userId, now)) return false;
    const fullAt = Math.max(this.#fullAt.get(userId) ?? now, now);
    if (this.#fullAt.size >= SWEEP_AT) {
      for (const [id, time] of this.#fullAt) if (time <= now) this.#fullAt.delete(id);
    }
    this.#fullAt.set(userId, fullAt + this.#cost);
    return true;
  }
}
