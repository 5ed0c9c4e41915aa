import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { HEARTBEATS, heartbeatsKind } from '../clocks/uptime.js';
import { chunks } from '../lists.js';
import { erasuresCompletedBy } from '../players/erasures.js';
import { restoreCommand } from '../store/embedded-advice.js';
import { type Store, StoreDown } from '../store/store.js';
import { readText } from '../store/stored-kind.js';
import { SYSTEM } from '../tables/actors.js';
import { announceRestore } from '../tables/rules/automatic.js';
import { tableAt, tableKey } from '../tables/storage/keys.js';
import type { Progress } from './journal.js';
import { type RepairOptions, repeatErasures, servicesOver } from './repairs.js';
import { headOf } from './table-head.js';

const TABLES_AT_ONCE = 64;
const RETRY_INTERVAL = 1000;

export interface RollbackGuardOptions extends RepairOptions {
  readonly log: Logger;
  /** Called when the store may have been down or lost writes, and again when tables have been given work. */
  onInterruption(): void;
}

/** A table that has changed again since it went back has called its player already, so it is not behind. */
function isBehind(text: string | null | undefined, known: Progress | undefined): boolean {
  const head = known && headOf(text);
  return Boolean(known && head && head.revision < known.revision && head.changedAt < known.changedAt);
}

function latestBeatIn(text: string): number {
  try {
    return Math.max(0, ...Object.values(heartbeatsKind.decode(text, HEARTBEATS.name).processes));
  } catch {
    return 0;
  }
}

/**
 * Notices when the store has gone back to older data, and mends that as a restore does. It notes each commit in the
 * journal, and compares the two at the start, after each reconnection, and whenever a table is read.
 */
export class RollbackGuard {
  /** For the bot to use. It never gives a table that has gone back and has yet to say so. */
  readonly store: Store;
  /** Notes commits, and checks no read. */
  readonly #noting: Store;
  readonly #closing = new AbortController();
  readonly #repairs = new PQueue({ concurrency: 1 });
  #queuedRepair = Promise.resolve();
  #retrying: Promise<void> | undefined;
  #isSuspect = false;
  /** The latest heartbeat that this process has written, or 0. */
  #latestBeat = 0;

  constructor(private readonly options: RollbackGuardOptions) {
    const { store, journal } = options;
    this.#noting = { ...store, commit: (...args) => this.#commit(...args) };
    this.store = {
      ...this.#noting,
      read: (bucket, names) =>
        this.#checked(
          bucket,
          names,
          () => store.read(bucket, names),
          (text) => text,
        ),
      snapshot: (bucket, names) =>
        this.#checked(
          bucket,
          names,
          () => store.snapshot(bucket, names),
          (content) => (content?.kind === 'text' ? content.value : null),
        ),
      close: async () => {
        this.#closing.abort();
        await store.close();
        await this.#retrying;
        await journal.flush();
      },
    };
    store.onReconnect?.(() => this.#suspect());
  }

  /** Call this before anything is served. If the store does not answer, it goes on trying in the background. */
  async start(): Promise<void> {
    await this.#repair().catch(() => this.#suspect());
  }

  async #commit(...[bucket, expected, writes]: Parameters<Store['commit']>): Promise<boolean> {
    const { store, journal } = this.options;
    if (!(await store.commit(bucket, expected, writes))) return false;
    journal.noteErasures(erasuresCompletedBy(bucket, writes));
    for (const write of writes) {
      const id = tableAt({ bucket, name: write.name });
      if (id !== null) journal.noteTable(id, write.op === 'put' ? headOf(write.value) : null);
      if (write.name === HEARTBEATS.name && write.op === 'put') this.#latestBeat = latestBeatIn(write.value);
    }
    return true;
  }

  async #checked<T>(
    bucket: number,
    names: readonly string[],
    read: () => Promise<T[]>,
    textOf: (value: T) => string | null,
  ): Promise<T[]> {
    // These are taken first, so that a commit during the read is not held against it.
    const known = names.map((name) => this.options.journal.tables.get(tableAt({ bucket, name }) ?? ''));
    const latestBeat = this.#latestBeat;
    const values = await read();
    const texts = values.map(textOf);
    if (latestBeat > 0 && names[0] === HEARTBEATS.name) this.#checkHeartbeats(texts[0] ?? null, latestBeat);
    if (!texts.some((text, index) => isBehind(text, known[index]))) return values;
    await this.#repair().catch((error) => {
      this.#suspect();
      throw error;
    });
    return read();
  }

  /** Data can be lost with no reconnection, as by FLUSHALL or behind a proxy. The next heartbeat shows it. */
  #checkHeartbeats(text: string | null, latestBeat: number): void {
    if (this.#latestBeat === 0 || (text !== null && latestBeatIn(text) >= latestBeat)) return;
    this.#latestBeat = 0;
    if (text === null)
      this.options.log.error(
        `The store has been emptied. To get the games back, stop the bot and run \`${restoreCommand('FILE')}\`, where FILE is the newest backup from before now.`,
      );
    this.#suspect();
  }

  #suspect(): void {
    if (this.#closing.signal.aborted) return;
    this.options.onInterruption();
    this.#isSuspect = true;
    this.#retrying ??= this.#repairUntilDone();
  }

  async #repairUntilDone(): Promise<void> {
    const { signal } = this.#closing;
    while (this.#isSuspect && !signal.aborted) {
      this.#isSuspect = false;
      await this.#repair().catch(async (error) => {
        // The store logs its own outages.
        if (!(error instanceof StoreDown))
          return this.options.log.error({ err: error }, 'Background work failed');
        this.#isSuspect = true;
        await sleep(RETRY_INTERVAL, null, { signal }).catch(() => null);
      });
    }
    this.#retrying = undefined;
  }

  /** Repairs run one at a time. Callers that arrive while one is waiting share it. */
  #repair(): Promise<void> {
    if (this.#repairs.size === 0) this.#queuedRepair = this.#repairs.add(() => this.#compareAndMend());
    return this.#queuedRepair;
  }

  async #compareAndMend(): Promise<void> {
    const { journal, log, onInterruption } = this.options;
    const options = { ...this.options, store: this.#noting };
    const { behind, gone } = await this.#compare();
    // People are erased first, so that no table calls them.
    const erased = await repeatErasures(options);
    const { tables } = servicesOver(options);
    for (const ids of chunks([...behind.keys()], TABLES_AT_ONCE)) {
      // Every process that finds the same loss uses the same request id, so the table says it once.
      const restoring = (await tables.loadAll(ids)).map((table) =>
        tables.submit(table, SYSTEM, announceRestore, `rollback-${behind.get(table.id)?.stored}`),
      );
      await Promise.all(restoring);
      // A closed or unreadable table has nothing to say, and must not be found again.
      for (const id of ids) if (journal.tables.get(id) === behind.get(id)?.known) journal.noteTable(id, null);
    }
    for (const id of gone) journal.noteTable(id, null);
    if (behind.size + gone.length + erased === 0) return;
    log.error(
      { wentBack: behind.size, gone: gone.length, erasedAgain: erased },
      'The store has lost data that it had confirmed. Each table that went back says so and calls its player. Only a backup can bring back a table that is gone.',
    );
    onInterruption();
  }

  /** For a table that is behind, `stored` is its revision in the store. */
  async #compare() {
    const { store, journal } = this.options;
    const behind = new Map<string, { known: Progress; stored: number | undefined }>();
    const gone: string[] = [];
    for (const batch of chunks([...journal.tables], TABLES_AT_ONCE)) {
      const compared = batch.map(async ([id, known]) => {
        const text = await readText(store, tableKey(id, 'table'));
        if (text === null && journal.tables.has(id)) gone.push(id);
        else if (isBehind(text, known)) behind.set(id, { known, stored: headOf(text)?.revision });
      });
      await Promise.all(compared);
    }
    return { behind, gone };
  }
}
