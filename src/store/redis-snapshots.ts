import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { withinDeadline } from './deadline.js';
import { isForbidden, SNAPSHOTS_FORBIDDEN } from './redis-advice.js';
import { type Connection, primariesOf } from './redis-connection.js';
import { type Info, readInfo } from './redis-info.js';

const SHORTEST_PAUSE = 2000;
/** Of the ten seconds that a move may stay unsaved, the rest is a margin for Redis's figures, which are whole seconds. */
const BUDGET = 7000;
const LOOK_INTERVAL = 250;
const RETRY_INTERVAL = 5000;
const LONGEST_WAIT_AT_CLOSE = 5000;

const SNAPSHOT_FAILED =
  'Redis could not write its snapshot, so a crash of Redis would lose moves. See its log, and check that its folder can be written and its disk is not full.';
const SNAPSHOTS_ARE_SLOW =
  'Redis takes so long over a snapshot that a crash could lose more than ten seconds of moves. Set appendonly yes in its configuration.';

/**
 * The rest between two snapshots that take `cost` milliseconds each. A move that just misses one is safe after that
 * one, the rest and the next. Redis never spends more than half its time on them.
 */
export function pauseAfter(cost: number): number {
  return Math.max(cost, Math.min(SHORTEST_PAUSE + 4 * cost, BUDGET - 2 * cost));
}

const costOf = (info: Info) => Math.max(0, Number(info.rdb_last_bgsave_time_sec ?? 0)) * 1000;

/** It goes by Redis's own clock and figures, so that all processes share one pace. */
function restLeft(info: Info): number {
  const rested = Number(info.server_time_usec) / 1000 - Number(info.rdb_last_save_time) * 1000;
  return rested >= 0 ? pauseAfter(costOf(info)) - rested : 0;
}

/** Has a Redis with no append-only file save its data soon after each change. It sends nothing while nothing changes. */
export class Snapshots {
  readonly #closing = new AbortController();
  readonly #warned = new Set<string>();
  #hasChanges = false;
  #running: Promise<void> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly log: Logger,
  ) {}

  noteChange(): void {
    this.#hasChanges = true;
    this.#running ??= this.#run();
  }

  /** Saves the last changes at once. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.race([this.#running, sleep(LONGEST_WAIT_AT_CLOSE, null, { ref: false })]);
  }

  async #run(): Promise<void> {
    while (this.#hasChanges) {
      this.#hasChanges = false;
      const outcomes = await Promise.allSettled(primariesOf(this.connection).map((node) => this.#save(node)));
      if (outcomes.every(({ status }) => status === 'fulfilled') || this.#closing.signal.aborted) continue;
      // The store logs its own outages.
      this.#hasChanges = true;
      await this.#pause(SHORTEST_PAUSE);
    }
    this.#running = undefined;
  }

  /** Ends once the server has saved all that it held when this began. */
  async #save(server: Redis): Promise<void> {
    let info = await this.#infoWhenIdle(server);
    // Changes that come meanwhile share one look, which spares a metered plan.
    if (info.aof_enabled === '1') return this.#pause(RETRY_INTERVAL);
    // Another process may ask for a snapshot during the rest. The count of changes then shows what that one missed.
    while (info.rdb_changes_since_last_save !== '0' && restLeft(info) > 0 && !this.#closing.signal.aborted) {
      await this.#pause(restLeft(info));
      info = await this.#infoWhenIdle(server);
    }
    if (info.rdb_changes_since_last_save === '0') return;
    try {
      await withinDeadline(server.bgsave(), false);
    } catch (error) {
      if (!isForbidden(error)) throw error;
      this.#warnOnce(SNAPSHOTS_FORBIDDEN);
      return this.#pause(RETRY_INTERVAL);
    }
    info = await this.#infoWhenIdle(server);
    if (pauseAfter(costOf(info)) + 2 * costOf(info) > 10_000) this.#warnOnce(SNAPSHOTS_ARE_SLOW);
    if (info.rdb_last_bgsave_status === 'ok') return void this.#warned.delete(SNAPSHOT_FAILED);
    this.#warnOnce(SNAPSHOT_FAILED);
    await this.#pause(RETRY_INTERVAL);
    throw new Error(SNAPSHOT_FAILED);
  }

  /** A snapshot that is under way may have begun before our change, so it is waited out. */
  async #infoWhenIdle(server: Redis): Promise<Info> {
    for (;;) {
      const info = await withinDeadline(readInfo(server), false);
      if (info.rdb_bgsave_in_progress !== '1' || info.aof_enabled === '1') return info;
      await sleep(LOOK_INTERVAL);
    }
  }

  async #pause(milliseconds: number): Promise<void> {
    await sleep(milliseconds, null, { signal: this.#closing.signal }).catch(() => null);
  }

  #warnOnce(text: string): void {
    if (!this.#warned.has(text)) this.log.warn(text);
    this.#warned.add(text);
  }
}
