/** What Discord normally asks for, in milliseconds. */
const DEFAULT_HEARTBEAT_INTERVAL = 41_250;
const MAX_SILENT_INTERVALS = 1.5;

/**
 * Tells whether Discord still answers on a shard's socket, which can stay open when the network is dead.
 * The library does not expose the heartbeat interval, so it is measured here.
 */
export class ShardHealth {
  #firstEventAt: number | undefined;
  #lastReceivedAt: number | undefined;
  #lastHeartbeatAt: number | undefined;
  #heartbeatInterval: number | undefined;

  constructor(private readonly now = () => performance.now()) {}

  get isLive(): boolean {
    const maxSilence = (this.#heartbeatInterval ?? DEFAULT_HEARTBEAT_INTERVAL) * MAX_SILENT_INTERVALS;
    return this.#lastReceivedAt !== undefined && this.now() - this.#lastReceivedAt < maxSilence;
  }

  /** The time from the first event to the last answer. Null if no event came. */
  get liveFor(): number | null {
    return this.#firstEventAt === undefined ? null : (this.#lastReceivedAt ?? 0) - this.#firstEventAt;
  }

  recordEvent(): void {
    this.#lastReceivedAt = this.now();
    this.#firstEventAt ??= this.#lastReceivedAt;
  }

  /** Call when Discord acknowledges a heartbeat. */
  recordHeartbeat(): void {
    const now = this.now();
    // The longest gap is used, because Discord may ask for an extra heartbeat at any time.
    if (this.#lastHeartbeatAt !== undefined)
      this.#heartbeatInterval = Math.max(this.#heartbeatInterval ?? 0, now - this.#lastHeartbeatAt);
    this.#lastHeartbeatAt = now;
    // Heartbeats start before the session does, so they alone do not make a shard live.
    if (this.#lastReceivedAt !== undefined) this.#lastReceivedAt = now;
  }
}
