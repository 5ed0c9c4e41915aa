import type { Store, Write } from '../../store/store.js';
import type { HandlerSource } from '../handlers/handler.js';
import { SECOND } from '../limits.js';
import { decodeHandlerState, type HandlerState, handlerStateKind } from '../storage/handler-state.js';
import { bucketOfTable, DUE, DUE_NOW, tableNames } from '../storage/keys.js';
import type { TableRepository } from '../storage/table-repository.js';
import { playerIdsOf, type Table } from '../table.js';
import { isDead } from './lane-failures.js';
import { Outbox } from './outbox.js';

export const LEASE_TERM = 8 * SECOND;
export const SCHEDULER_LANE = 'scheduler';

export class LeaseLost extends Error {}

/** A lease with far more than its term left was written by a clock that was ahead of ours, and does not count. */
export function isHeldByAnother(held: HandlerState['lease'], leaseHolder: string, now: number): boolean {
  const left = held && held.holder !== leaseHolder ? held.until - now : 0;
  return left > 0 && left <= 2 * LEASE_TERM;
}

export interface LeaseOptions {
  readonly store: Store;
  readonly repository: TableRepository;
  readonly handlers: HandlerSource;
  readonly leaseHolder: string;
  now(): number;
}

/** A table, its handlers' state and its outbox, all as of one moment. */
export interface Snapshot {
  readonly table: Table;
  readonly stateText: string | null;
  readonly outboxLines: readonly string[];
}

export async function readSnapshot(
  { store, repository }: LeaseOptions,
  id: string,
): Promise<Snapshot | null> {
  const names = tableNames(id);
  const [table, state, outbox] = await store.snapshot(bucketOfTable(id), [
    names.table,
    names.delivery,
    names.outbox,
  ]);
  if (table?.kind !== 'text') return null;
  return {
    table: repository.decode(id, table.value),
    stateText: state?.kind === 'text' ? state.value : null,
    outboxLines: outbox?.kind === 'list' ? outbox.values : [],
  };
}

/**
 * The sole right to run one table's handlers, and the data that comes with it. Every write expects the one
 * before it, so a holder that was too slow and has been replaced can record nothing more.
 */
export class Lease {
  table: Table;
  readonly state: HandlerState;
  readonly outbox: Outbox;
  #stateText: string | null;
  #heldUntil: number | undefined;
  #lastTask: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly options: LeaseOptions,
    { table, stateText, outboxLines }: Snapshot,
  ) {
    this.table = table;
    this.#stateText = stateText;
    this.state = decodeHandlerState(table, stateText);
    this.outbox = new Outbox(this.state);
    this.outbox.load(table, outboxLines);
  }

  /** False if another process has the table. */
  async take(): Promise<boolean> {
    const { leaseHolder, now } = this.options;
    return !isHeldByAnother(this.state.lease, leaseHolder, now()) && this.#write(null);
  }

  reload(): Promise<void> {
    return this.#inOrder(() => this.#reload());
  }

  /** Stores the state and the outbox, and renews the lease. */
  save(): Promise<void> {
    return this.#inOrder(async () => {
      while (!(await this.#write(null))) await this.#reload();
    });
  }

  /**
   * Call this before a write that the store cannot tie to the lease. If the lease is about to pass, as after a pause
   * of the process, this renews it, or throws because another process has taken it.
   */
  async confirm(): Promise<void> {
    const left = (this.#heldUntil ?? 0) - this.options.now();
    if (left < LEASE_TERM / 2) await this.save();
  }

  /** Gives the table back, to be due again at `dueAt`. False, and still held, if the table has changed. */
  release(dueAt: number, ...alongside: Write[]): Promise<boolean> {
    return this.#inOrder(() => this.#write(dueAt, alongside));
  }

  #inOrder<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#lastTask.then(task, task);
    this.#lastTask = result;
    return result;
  }

  async #reload(): Promise<void> {
    const snapshot = await readSnapshot(this.options, this.table.id);
    if (!snapshot || snapshot.stateText !== this.#stateText) throw new LeaseLost();
    this.outbox.load(snapshot.table, snapshot.outboxLines);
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

  /** With `dueAt`, this also ends the lease. */
  async #write(dueAt: number | null, alongside: readonly Write[] = []): Promise<boolean> {
    const { store, repository, handlers, leaseHolder, now } = this.options;
    const { table, state, outbox } = this;
    const handlerNames = handlers(table).map(({ name }) => name);
    this.#prune(handlerNames);
    state.lease = dueAt === null ? { holder: leaseHolder, until: now() + LEASE_TERM } : null;

    const name = tableNames(table.id).delivery;
    const value = handlerStateKind(table.game).encode(state);
    const { writes, saved } = outbox.prepareSave(table, handlerNames);
    // A commit that we have not seen may have added entries, or made the table due sooner.
    const needsSameTable = dueAt !== null || outbox.hasUnsaved;
    // Unfinished work must be found by the next process, whatever our clock says the time is.
    const isUnfinished = dueAt === null || Object.values(state.failures).some((failure) => !isDead(failure));
    const isWritten = await store.commit(
      bucketOfTable(table.id),
      [{ name, value: this.#stateText }, ...(needsSameTable ? [repository.unchanged(table)] : [])],
      [
        { op: 'put', name, value },
        { op: 'rank', name: DUE, member: table.id, score: isUnfinished ? DUE_NOW : dueAt },
        ...writes,
        ...alongside,
      ],
    );
    if (!isWritten) return false;
    this.#stateText = value;
    this.#heldUntil = state.lease?.until;
    saved();
    return true;
  }
}
