import type { Write } from '../../store/store.js';
import type { OutboxEntry, TableEvent } from '../events.js';
import type { HandlerState } from '../storage/handler-state.js';
import { tableNames } from '../storage/keys.js';
import { entryKind } from '../storage/outbox-entry.js';
import type { Table } from '../table.js';

/** A table's outbox as the holder of its lease knows it. An entry stays until every handler has handled it. */
export class Outbox {
  #entries: OutboxEntry[] = [];

  constructor(private readonly state: HandlerState) {}

  get hasUnsaved(): boolean {
    return this.state.emitted.length > 0;
  }

  load(entries: OutboxEntry[]): void {
    this.#entries = entries;
    this.#forgetDropped();
  }

  pendingFor(handlerName: string): OutboxEntry[] {
    const last = this.state.handled[handlerName];
    return this.#entries.slice(this.#entries.findIndex(({ id }) => id === last) + 1);
  }

  markHandled(handlerName: string, { id }: OutboxEntry): void {
    // A handler that joined late can finish an entry that has left the outbox already.
    if (this.#entries.some((entry) => entry.id === id)) this.state.handled[handlerName] = id;
  }

  /** The id follows from the cause, so that handling the cause twice gives one entry, with one nonce. */
  enqueue(cause: OutboxEntry, event: TableEvent): void {
    const id = [cause.id, event.type, ...('userId' in event ? [event.userId] : [])].join('/');
    if ([...this.#entries, ...this.state.emitted].some((entry) => entry.id === id)) return;
    this.state.emitted.push({ id, event });
  }

  /** The writes that store new entries and drop handled ones. Call `saved` if they were made. */
  prepareSave({ id, game }: Table, handlerNames: readonly string[]): { writes: Write[]; saved(): void } {
    const name = tableNames(id).outbox;
    const added = [...this.state.emitted];
    const stillNeeded = Math.max(0, ...handlerNames.map((handler) => this.pendingFor(handler).length));
    const dropped = this.#entries.slice(0, this.#entries.length - stillNeeded);
    const writes = dropped.map((): Write => ({ op: 'shift', name }));
    if (added.length > 0)
      writes.push({ op: 'append', name, values: added.map((entry) => entryKind(game).encode(entry)) });
    const saved = () => {
      this.#entries = [...this.#entries.slice(dropped.length), ...added];
      this.state.emitted = this.state.emitted.slice(added.length);
      this.#forgetDropped();
    };
    return { writes, saved };
  }

  /** An emitted entry can get the id of one that was dropped, so such an id must not stay as progress. */
  #forgetDropped(): void {
    for (const [handler, last] of Object.entries(this.state.handled)) {
      if (!this.#entries.some(({ id }) => id === last)) delete this.state.handled[handler];
    }
  }
}
