import type { Store } from '../../store/store.js';
import type { OutboxEntry, TableEvent } from '../events.js';
import type { ReadCache } from '../read-cache.js';
import type { HandlerState } from '../storage/handler-state.js';
import type { Table } from '../table.js';

/** What a handler, or the scheduler, has to work with at one table. */
export interface HandlerContext {
  /** It refuses every commit once another process has taken the table. */
  readonly store: Store;
  /** At least as new as the entry that is being handled. */
  readonly table: Table;
  /** Shared by the table's handlers, and edited in place. Write in it only what is already true. */
  readonly state: HandlerState;
  readonly reads: ReadCache;
  now(): number;
  /** The entries that a handler has yet to handle. */
  pendingFor(handlerName: string): readonly OutboxEntry[];
  /** Queues an event for the other handlers, with the next save. A repeat for the same cause is ignored. */
  emit(cause: OutboxEntry, event: TableEvent): void;
  /** Stores `state` now. It is also stored whenever a handler has finished some work. */
  save(): Promise<void>;
  /** Throws if another process has taken the table. Await it before a request to Discord. */
  confirmLease(): Promise<void>;
  /** Wrap work that may be slow, so that other tables do not wait for it. */
  slowly<T>(work: Promise<T>): Promise<T>;
}

/**
 * Reacts to a table's events, in order, in a lane of its own. After a crash it may be given an entry again,
 * so handling one twice must do no harm. If it throws, the entry is tried again later.
 */
export interface EventHandler {
  /** Its progress is stored under this name, so the name must never change. */
  readonly name: string;
  /** Gives false if there was nothing to do, and so nothing to save. */
  handle(entry: OutboxEntry, context: HandlerContext): Promise<boolean>;
  /** Work that comes with time and not with an event. Gives the time at which it is next needed. */
  whenIdle?(context: HandlerContext): Promise<number>;
}

/** Gives the handlers that a table needs. Some tables need one for each player. */
export type HandlerSource = (table: Table) => readonly EventHandler[];
