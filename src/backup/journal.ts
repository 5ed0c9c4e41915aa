import { appendFile, mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import PQueue from 'p-queue';
import type { Erasures } from '../players/erasures.js';
import { dayOf } from '../store/backup-files.js';
import { explainDiskError } from '../store/embedded-advice.js';
import { DAY } from '../time-units.js';

const DAYS_KEPT = 30;
const ERASURES_FILE = 'erased.txt';
const TABLES_FILE = /^tables-(.+)\.txt$/;
/** The full stop shows that a crash did not cut the line short. */
const TABLE_LINE = /^(\w+) (\d+) (\d+)\.$/gm;
const ERASURE_LINE = /^(\w+) (\d+)\.$/gm;

/** How far a table had got. */
export interface Progress {
  readonly revision: number;
  readonly changedAt: number;
}

interface Log {
  warn(text: string): void;
}

function unlessAbsent<T>(fallback: T): (error: NodeJS.ErrnoException) => T {
  return (error) => {
    if (error.code === 'ENOENT') return fallback;
    throw error;
  };
}

/**
 * What the store has confirmed, noted outside it, in `DATA_DIR/journal`: how far each recently changed table has got,
 * and who was erased. Lines are only appended, so processes can share the folder. If the folder cannot be used, the
 * notes last as long as the process.
 */
export class Journal {
  readonly #tables = new Map<string, Progress>();
  readonly #erasures = new Map<string, number>();
  /** Text that has yet to be appended, by file name. */
  readonly #unwritten = new Map<string, string>();
  readonly #writes = new PQueue({ concurrency: 1 });
  #day = '';
  #isFailing = false;

  private constructor(
    private readonly folder: string,
    private readonly log: Log,
    private readonly now: () => number,
  ) {}

  static async open(dataDir: string, log: Log, now = Date.now): Promise<Journal> {
    const journal = new Journal(resolve(dataDir, 'journal'), log, now);
    await journal.#load().catch((error) => journal.#report(error));
    return journal;
  }

  get tables(): ReadonlyMap<string, Progress> {
    return this.#tables;
  }

  get erasures(): Erasures {
    return this.#erasures;
  }

  /** With null, the table is forgotten. */
  noteTable(id: string, progress: Progress | null): void {
    const { revision, changedAt } = progress ?? { revision: 0, changedAt: 0 };
    this.#setTable(id, { revision, changedAt });
    this.#append(`tables-${dayOf(this.now())}.txt`, `${id} ${revision} ${Math.floor(changedAt)}`);
  }

  noteErasures(erasures: Erasures): void {
    for (const [fingerprint, time] of erasures)
      if (this.#setErasure(fingerprint, time)) this.#append(ERASURES_FILE, `${fingerprint} ${time}`);
  }

  /** After a restore, older tables are what the host asked for. */
  forgetTables(): void {
    for (const id of [...this.#tables.keys()]) this.noteTable(id, null);
  }

  /** Resolves once every note is on the disk. */
  flush(): Promise<void> {
    return this.#writes.onIdle();
  }

  #setTable(id: string, progress: Progress): void {
    // The bot itself deletes no table that changed so recently.
    if (progress.changedAt > this.now() - DAYS_KEPT * DAY) this.#tables.set(id, progress);
    else this.#tables.delete(id);
  }

  #setErasure(fingerprint: string, time: number): boolean {
    const isNews = time > (this.#erasures.get(fingerprint) ?? 0);
    if (isNews) this.#erasures.set(fingerprint, time);
    return isNews;
  }

  async #names(): Promise<string[]> {
    return (await readdir(this.folder).catch(unlessAbsent([]))).sort();
  }

  async #load(): Promise<void> {
    const read = (name: string) => readFile(join(this.folder, name), 'utf8').catch(unlessAbsent(''));
    for (const [, fingerprint = '', time] of (await read(ERASURES_FILE)).matchAll(ERASURE_LINE))
      this.#setErasure(fingerprint, Number(time));
    for (const name of (await this.#names()).filter((each) => TABLES_FILE.test(each))) {
      for (const [, id = '', revision, changedAt] of (await read(name)).matchAll(TABLE_LINE))
        this.#setTable(id, { revision: Number(revision), changedAt: Number(changedAt) });
    }
  }

  #append(name: string, line: string): void {
    const waiting = this.#unwritten.get(name);
    // Each line starts with its break, so that it never continues one that was cut short.
    this.#unwritten.set(name, `${waiting ?? ''}\n${line}.`);
    // Lines that come during one sync share the next.
    if (!waiting) void this.#writes.add(() => this.#write(name).catch((error) => this.#report(error)));
  }

  async #write(name: string): Promise<void> {
    const text = this.#unwritten.get(name) ?? '';
    this.#unwritten.delete(name);
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await appendFile(join(this.folder, name), text, { mode: 0o600, flush: true });
    await this.#dropOld();
    this.#isFailing = false;
  }

  async #dropOld(): Promise<void> {
    if (this.#day === dayOf(this.now())) return;
    this.#day = dayOf(this.now());
    const oldest = this.now() - DAYS_KEPT * DAY;
    for (const [id, { changedAt }] of this.#tables) if (changedAt < oldest) this.#tables.delete(id);
    for (const name of await this.#names()) {
      const day = TABLES_FILE.exec(name)?.[1];
      if (day && day < dayOf(oldest)) await rm(join(this.folder, name), { force: true });
    }
  }

  #report(error: unknown): void {
    if (!this.#isFailing)
      this.log.warn(
        `${explainDiskError(this.folder, error)} Until then, a restart forgets what the store should hold.`,
      );
    this.#isFailing = true;
  }
}
