import { mkdirSync, readdirSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { DAY, SECOND } from '../../time-units.js';

const CRASH = /^crash-(\d+)-\d+$/;

/** A time in the future comes from a clock that was wrong. */
export const isWithinADay = (time: number, now: number) => Math.abs(now - time) < DAY;

/** The bot must run even where it can keep no record. The journal warns of a folder that cannot be written. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * Notes how the bot's runs ended, and when its owner was last told of a problem. It needs no store, because a store
 * that cannot be opened is one such problem. Its files are empty, so that they can be changed on a full disk.
 */
export class RunRecord {
  readonly #folder: string;
  readonly #running: string;
  readonly #told: string;

  /** Processes may share the folder, so each is known by its first shard. */
  constructor(
    dataDir: string,
    private readonly shard = 0,
  ) {
    this.#folder = join(dataDir, 'runs');
    this.#running = join(this.#folder, `running-${shard}`);
    this.#told = join(this.#folder, 'owner-told');
  }

  /** The last run has crashed if it was never ended, unless the machine has been started since. */
  begin(now: number, bootedAt = now - uptime() * SECOND): void {
    attempt(() => {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      if (this.#timeOf(this.#running) > bootedAt)
        renameSync(this.#running, join(this.#folder, `crash-${now}-${this.shard}`));
      this.#setTime(this.#running, now);
      // It is made now, in case the disk is full when it is needed.
      if (this.toldAt === 0) this.noteTold(0);
      for (const { path, time } of this.#crashes()) if (!isWithinADay(time, now)) rmSync(path);
    });
  }

  end(): void {
    attempt(() => rmSync(this.#running));
  }

  /** Those of the last day. */
  countCrashes(now: number): number {
    return this.#crashes().filter(({ time }) => isWithinADay(time, now)).length;
  }

  /** 0 for never. */
  get toldAt(): number {
    return this.#timeOf(this.#told);
  }

  /** False if that could not be written. */
  noteTold(time: number): boolean {
    return attempt(() => this.#setTime(this.#told, time)) ?? false;
  }

  #crashes(): { path: string; time: number }[] {
    return (attempt(() => readdirSync(this.#folder)) ?? []).flatMap((name) => {
      const time = CRASH.exec(name)?.[1];
      return time ? [{ path: join(this.#folder, name), time: Number(time) }] : [];
    });
  }

  #timeOf(path: string): number {
    return Math.round(attempt(() => statSync(path).mtimeMs) ?? 0);
  }

  #setTime(path: string, time: number): true {
    writeFileSync(path, '', { flag: 'a' });
    utimesSync(path, new Date(time), new Date(time));
    return true;
  }
}
