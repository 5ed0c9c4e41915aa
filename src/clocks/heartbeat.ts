import PQueue from 'p-queue';
import { shardOf } from '../chat/shards.js';
import type { Store } from '../store/store.js';
import { nullIfUnreadable, readText } from '../store/stored-kind.js';
import { SECOND } from '../time-units.js';
import type { Span } from './pauses.js';
import { isAhead, isRecent } from './system-clock.js';
import {
  BEAT_INTERVAL,
  HEARTBEAT_LIFE,
  HEARTBEATS,
  type Heartbeats,
  heartbeatsKind,
  readUptime,
  resumptionWrite,
  SHORTEST_OUTAGE,
  type Uptime,
  upTo,
} from './uptime.js';

/** How well this process can serve Discord right now. */
export interface Shards {
  readonly shardCount: number;
  /** The shards that it hears. */
  liveShards(): readonly number[];
  /** Asks whether Discord's REST API answers. Without it no shard is served, as no press can be answered. */
  checkApi?(): Promise<boolean>;
}

export interface HeartbeatOptions {
  readonly store: Store;
  readonly processId: string;
  /** Without it, the bot is taken never to be down. */
  readonly shards: Shards | undefined;
  now(): number;
  /** The spans in which the host did not let a server be served. They count as outages there. */
  gapsOf?(serverId: string): Promise<readonly Span[]>;
  /** Called when the store may hold due work that no process has a timer for. */
  onLostTimers(): void;
  /** Called when the store holds times from a clock that was ahead. */
  onClockSetBack(): Promise<void>;
}

const RETRY_INTERVAL = 2 * SECOND;
/** Another process reads a request at its next heartbeat, so it must be made at least this early. */
const REQUEST_NOTICE = BEAT_INTERVAL + 3 * SECOND;

/**
 * Writes down, every few seconds, that this process is alive and which shards it hears. From that, no clock
 * counts downtime against a player, and a dead process's work is taken over.
 */
export class Heartbeat {
  /** For each shard, the latest span in which this process heard it and could reach the store. */
  readonly #heard = new Map<number, Span>();
  readonly #everHeard = new Set<number>();
  /** Each process whose clock is ahead counts once, or a machine with a wrong clock would keep every job running. */
  readonly #seenAhead = new Set<string>();
  #requests: Heartbeats['requests'] = [];
  #lastWritten: number | undefined;
  #nextBeatAt = Number.NEGATIVE_INFINITY;
  #storeHasFailed = false;
  /** Whether anything has failed since the shards were last recorded as served. */
  #wasInterrupted = false;
  readonly #writes = new PQueue({ concurrency: 1 });
  #queuedBeat = Promise.resolve();

  constructor(private readonly options: HeartbeatOptions) {}

  /** Call this often. It touches the store only when a heartbeat is due. */
  async tick(): Promise<void> {
    this.#listen();
    if (!isRecent(this.#nextBeatAt - BEAT_INTERVAL, BEAT_INTERVAL, this.options.now())) await this.beat();
  }

  /** Writes a heartbeat now. Callers that arrive while one is waiting to be written share it. */
  beat(): Promise<void> {
    if (this.#writes.size === 0) this.#queuedBeat = this.#writes.add(() => this.#write(true));
    return this.#queuedBeat;
  }

  /** Writes this process's first heartbeat, unless it has one. */
  async ensureWritten(): Promise<void> {
    if (this.#lastWritten === undefined) await this.beat();
  }

  /** Lets other processes take over at once, and lets a restore go ahead. */
  signOff(): Promise<void> {
    return this.#writes.add(() => this.#write(false));
  }

  /** A player may have been turned away, so the time since the last heartbeat does not count as served. */
  noteFailure(part: 'store' | 'discord' = 'store'): void {
    this.#heard.clear();
    this.#wasInterrupted = true;
    this.#storeHasFailed ||= part === 'store';
    this.#nextBeatAt = Math.min(this.#nextBeatAt, this.options.now() + RETRY_INTERVAL);
  }

  async uptimeOf(serverId: string | null): Promise<Uptime> {
    const { store, shards, now } = this.options;
    const gaps = (serverId !== null && (await this.options.gapsOf?.(serverId))) || [];
    if (!shards) return { servedUntil: now(), outages: gaps };
    const { servedUntil, outages } = await readUptime(store, this.#shardOf(serverId));
    return upTo(now(), { servedUntil, outages: [...outages, ...gaps] });
  }

  hears(serverId: string | null): boolean {
    return this.options.shards?.liveShards().includes(this.#shardOf(serverId)) ?? true;
  }

  /**
   * A clock fires only once its shard is known to have been served up to its time. If another process hears
   * that shard, this asks it for a heartbeat at `time`. Gives the time at which to look at the clock again.
   */
  async prepareFor(serverId: string | null, time: number): Promise<number> {
    if (this.hears(serverId)) return time;
    if (time - this.options.now() > REQUEST_NOTICE) return time - REQUEST_NOTICE;
    const shard = this.#shardOf(serverId);
    if (!this.#requests.some((request) => request.shard === shard && request.at === time)) {
      this.#requests.push({ shard, at: time });
      await this.beat();
    }
    return time;
  }

  #shardOf(serverId: string | null): number {
    return shardOf(serverId, this.options.shards?.shardCount ?? 1);
  }

  #listen(): void {
    const now = this.options.now();
    for (const shard of this.options.shards?.liveShards() ?? []) {
      // An outage counts from the last recorded service, so a shard needs a record before its first game.
      if (!this.#everHeard.has(shard)) this.#nextBeatAt = now;
      this.#everHeard.add(shard);
      const span = this.#heard.get(shard);
      const isUnbroken = span && now - span.to <= SHORTEST_OUTAGE && now >= span.from;
      this.#heard.set(shard, { from: isUnbroken ? span.from : now, to: now });
    }
  }

  async #write(isAlive: boolean): Promise<void> {
    this.#nextBeatAt = this.options.now() + BEAT_INTERVAL;
    const isApiUp = !isAlive || ((await this.options.shards?.checkApi?.()) ?? true);
    if (!isApiUp) this.noteFailure('discord');
    try {
      while (!(await this.#tryWrite(isAlive, isApiUp)));
    } catch (error) {
      this.noteFailure();
      nullIfUnreadable('newer')(error);
    }
  }

  /** False if another process wrote its heartbeat first. */
  async #tryWrite(isAlive: boolean, isApiUp: boolean): Promise<boolean> {
    const { store, processId, onLostTimers } = this.options;
    const { bucket, name } = HEARTBEATS;
    const text = await readText(store, HEARTBEATS);
    const old = heartbeatsKind.decodeUnlessDamaged(text, name) ?? {
      processes: {},
      servedUntil: {},
      requests: [],
    };
    this.#listen();
    const now = this.options.now();

    const heard = isApiUp ? [...this.#heard] : [];
    const { servedUntil, resumptions, wasAhead } = await this.#serviceSince(old, heard, now);
    // A process can run jobs before it has heard a shard, so its own heartbeat may be the only sign of its clock.
    const ahead = Object.entries(old.processes).filter(
      ([id, at]) => isAhead(Math.abs(at), now) && !this.#seenAhead.has(id),
    );
    // This comes before the commit, so that the next heartbeat repeats it if it fails.
    if (wasAhead || ahead.length > 0) await this.options.onClockSetBack();
    for (const [id] of ahead) this.#seenAhead.add(id);
    const others = Object.entries(old.processes).filter(([id]) => id !== processId);
    // A process that is stopping takes over nothing, so it leaves the dead ones for another to find.
    const kept = others.filter(([, at]) => !isAlive || isRecent(at, HEARTBEAT_LIFE, now));
    const processes = Object.fromEntries([...kept, [processId, isAlive ? now : -now]]);
    const known = new Map(
      [...old.requests, ...this.#requests].map((each) => [`${each.shard} ${each.at}`, each]),
    );
    const requests = [...known.values()].filter(({ at }) => at > now);

    const put = heartbeatsKind.put(name, { processes, servedUntil, requests });
    if (!(await store.commit(bucket, [{ name, value: text }], [put, ...resumptions]))) return false;

    // If our own last heartbeat is missing, the store has lost writes, or others took us for dead.
    const lostOwn = old.processes[processId] !== this.#lastWritten;
    if (kept.length < others.length || lostOwn || this.#storeHasFailed) onLostTimers();
    if (heard.length > 0 && heard.every(([shard]) => this.#heard.has(shard))) this.#wasInterrupted = false;
    this.#lastWritten = now;
    this.#storeHasFailed = false;
    this.#requests = this.#requests.filter(({ at }) => at > now);
    const asked = requests.filter(({ shard }) => this.#heard.has(shard)).map(({ at }) => at);
    this.#nextBeatAt = Math.min(now + (isApiUp ? BEAT_INTERVAL : RETRY_INTERVAL), ...asked);
    return true;
  }

  /** What to store about the shards that were heard since the last heartbeat. */
  async #serviceSince(old: Heartbeats, heard: readonly [number, Span][], now: number) {
    const servedUntil = { ...old.servedUntil };
    const resumptions = [];
    let wasAhead = false;
    for (const [shard, { from, to }] of heard) {
      const served = old.servedUntil[shard] ?? 0;
      const isSetBack = isAhead(served, now);
      const gap = from - served;
      if (isSetBack || gap > (this.#wasInterrupted ? 0 : SHORTEST_OUTAGE))
        resumptions.push(await resumptionWrite(this.options.store, shard, isSetBack ? now : from));
      servedUntil[shard] = isSetBack ? to : Math.max(served, to);
      wasAhead ||= isSetBack;
    }
    return { servedUntil, resumptions, wasAhead };
  }
}
