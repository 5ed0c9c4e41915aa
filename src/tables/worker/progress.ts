import PQueue from 'p-queue';
import { isAhead } from '../../clocks/system-clock.js';
import type { Write } from '../../store/store.js';
import { type Lease, LeaseLost } from '../../worker/lease.js';
import { isDead, LONGEST_PAUSE } from '../../worker/retries.js';
import { longestDeferral } from '../delivery/deferred-edits.js';
import type { HandlerSource } from '../handlers/handler.js';
import { decodeHandlerState, type HandlerState, handlerStateKind } from '../storage/handler-state.js';
import { bucketOfTable, tableNames } from '../storage/keys.js';
import { type Snapshot, type TableRepository, unchanged } from '../storage/table-repository.js';
import { playerIdsOf, type Table } from '../table.js';
import { Outbox } from './outbox.js';

export const SCHEDULER_LANE = 'scheduler';

export interface ProgressOptions {
  readonly repository: TableRepository;
  readonly handlers: HandlerSource;
  now(): number;
}

/** After the system clock has been set back, the lanes would wait for the times that they wrote before. */
function dropFutureTimes(state: HandlerState, now: number): void {
  if (state.toldAt !== null && isAhead(state.toldAt, now)) state.toldAt = now;
  for (const check of ['threadCheckedAt', 'noticeCheckedAt'] as const)
    if (isAhead(state[check], now)) state[check] = 0;
  for (const failure of Object.values(state.failures))
    if (isAhead(failure.retryAt - LONGEST_PAUSE, now)) failure.retryAt = now;
  for (const deferral of Object.values(state.deferrals))
    if (isAhead(deferral.until - longestDeferral(deferral.tries), now)) deferral.until = now;
}

/** A table, its handlers' state and its outbox, as the holder of the table's lease reads and stores them. */
export class Progress {
  table: Table;
  readonly state: HandlerState;
  readonly outbox: Outbox;
  #stateText: string | null;
  /** A reload between a save's preparation and its commit would make the outbox drop the wrong entries. */
  readonly #storeCalls = new PQueue({ concurrency: 1 });

  constructor(
    private readonly options: ProgressOptions,
    private readonly lease: Lease,
    { table, stateText, entries }: Snapshot,
  ) {
    this.table = table;
    this.#stateText = stateText;
    this.state = decodeHandlerState(table, stateText, entries[0]);
    dropFutureTimes(this.state, options.now());
    this.outbox = new Outbox(this.state);
    this.outbox.load(entries);
  }

  reload(): Promise<void> {
    return this.#storeCalls.add(() => this.#reload());
  }

  /** Stores the state and the outbox. */
  save(): Promise<void> {
    // Emitted entries go after all the others, and a commit that we have not seen may have added some.
    const commit = (writes: Write[]) =>
      this.lease.store.commit(
        bucketOfTable(this.table.id),
        this.outbox.hasUnsaved ? [unchanged(this.table)] : [],
        writes,
      );
    return this.#storeCalls.add(async () => {
      while (!(await this.#write(commit))) await this.#reload();
    });
  }

  /** Saves, and gives the table back. If the table has changed, this gives false and the lease is still held. */
  release(dueAt: number): Promise<boolean> {
    const isDeadLetter = Object.values(this.state.failures).some(isDead);
    const commit = (writes: Write[]) =>
      this.lease.release(dueAt, { expected: [unchanged(this.table)], writes, isDeadLetter });
    return this.#storeCalls.add(() => this.#write(commit));
  }

  async #reload(): Promise<void> {
    const snapshot = await this.options.repository.snapshot(this.table.id);
    // Only the lease's holder writes the state, so another text shows that the table has been taken over.
    if (!snapshot || snapshot.stateText !== this.#stateText) throw new LeaseLost();
    this.outbox.load(snapshot.entries);
    this.table = snapshot.table;
  }

  /** Nothing is kept about lanes that no longer exist, or about people whom the table no longer names. */
  #prune(handlerNames: readonly string[]): void {
    const { handled, failures, deferrals, recipients } = this.state;
    const keepOnly = (record: Record<string, unknown>, names: readonly string[]) => {
      for (const name of Object.keys(record)) if (!names.includes(name)) delete record[name];
    };
    keepOnly(handled, handlerNames);
    keepOnly(deferrals, handlerNames);
    keepOnly(failures, [...handlerNames, SCHEDULER_LANE]);
    keepOnly(recipients, playerIdsOf(this.table));
  }

  async #write(commit: (writes: Write[]) => Promise<boolean>): Promise<boolean> {
    const { table, state, outbox } = this;
    const handlerNames = this.options.handlers(table).map(({ name }) => name);
    this.#prune(handlerNames);
    const value = handlerStateKind(table.game).encode({ ...state, emitted: [] });
    const { writes, saved } = outbox.prepareSave(table, handlerNames);
    if (!(await commit([{ op: 'put', name: tableNames(table.id).delivery, value }, ...writes]))) return false;
    this.#stateText = value;
    saved();
    return true;
  }
}
