const FIRST_CONNECT_DELAY = 1000;
const LONGEST_CONNECT_DELAY = 60_000;
const FIRST_IDENTIFY_DELAY = 10_000;
/** At this pace a shard uses under a third of the day's sessions. */
const LONGEST_IDENTIFY_DELAY = 300_000;
/** A connection that dies sooner has failed, even if it was ready. */
const STABLE_AFTER = 60_000;

/** The first failure costs no wait, and each later one doubles it. */
function delayAfter(failures: number, first: number, longest: number): number {
  return failures < 2 ? 0 : Math.min(first * 2 ** (failures - 2), longest);
}

/** How long a shard waits before it connects again. */
export class Backoff {
  #failures = 0;
  #identifies = 0;

  get failures(): number {
    return this.#failures;
  }

  noteIdentify(): void {
    this.#identifies++;
  }

  /** Call when a connection ends, with the time for which it was live. */
  noteEnd(liveFor: number): void {
    this.#failures = liveFor < STABLE_AFTER ? this.#failures + 1 : 0;
    if (this.#failures === 0) this.#identifies = 0;
  }

  /** A resumed session costs nothing, so it is tried sooner than a new one. */
  delay(canResume: boolean): number {
    return Math.max(
      delayAfter(this.#failures, FIRST_CONNECT_DELAY, LONGEST_CONNECT_DELAY),
      canResume ? 0 : delayAfter(this.#identifies, FIRST_IDENTIFY_DELAY, LONGEST_IDENTIFY_DELAY),
    );
  }
}
