import { randomBytes } from 'node:crypto';
import type { TableGame } from '../../games/game.js';
import { listingOf, relist, UNLISTED } from '../../players/lists.js';
import type { Expectation, Store, Write } from '../../store/store.js';
import { readText } from '../../store/stored-kind.js';
import { DUE_NOW, dueSince, dueWrite } from '../../worker/jobs.js';
import type { OutboxEntry } from '../events.js';
import type { Change } from '../operations/change.js';
import { moverOf, type Table } from '../table.js';
import { bucketOfTable, channelKey, isTableId, TABLE_JOBS, tableKey, tableNames } from './keys.js';
import { startKind, turnKind } from './log.js';
import { entryKind } from './outbox-entry.js';
import { decodeTable, encodeTable } from './table-kind.js';

/** A table, its handlers' state and its outbox, all as of one moment. */
export interface Snapshot {
  readonly table: Table;
  readonly stateText: string | null;
  readonly entries: OutboxEntry[];
}

/** The text that each table was read from. */
const texts = new WeakMap<Table, string>();

/** Holds for as long as nobody has changed the table since this copy of it was read. */
export function unchanged(table: Table): Expectation {
  return { name: tableNames(table.id).table, value: texts.get(table) ?? null };
}

/** Whether a change leaves anything for the table's handlers or its scheduler to do. */
export function leavesWork(table: Table, { events }: Change): boolean {
  return events.length > 0 || (moverOf(table) ?? 'player') !== 'player';
}

export async function makeDue(store: Store, id: string): Promise<void> {
  await store.commit(bucketOfTable(id), [], [dueWrite({ kind: TABLE_JOBS, id }, DUE_NOW)]);
}

/** All that is stored with the table itself because of a change. */
function writesOf(table: Table, change: Change): Write[] {
  const { id, game } = table;
  const names = tableNames(id);
  const turns = change.finishedTurns.map((turn) => turnKind(game).encode(turn));
  const entries = change.events.map((event) =>
    entryKind(game).encode({ id: randomBytes(12).toString('base64url'), event }),
  );
  const writes: Write[] = [];
  if (change.startPosition) writes.push(startKind.put(names.start, { position: change.startPosition }));
  if (turns.length > 0) writes.push({ op: 'append', name: names.log, values: turns });
  if (entries.length > 0) writes.push({ op: 'append', name: names.outbox, values: entries });
  if (leavesWork(table, change)) writes.push(dueWrite({ kind: TABLE_JOBS, id }, dueSince(change.now)));
  return writes;
}

/** Loads tables, and stores them by compare-and-set. */
export class TableRepository {
  constructor(
    private readonly store: Store,
    private readonly games: readonly TableGame[],
  ) {}

  on(store: Store): TableRepository {
    return new TableRepository(store, this.games);
  }

  decode(id: string, text: string): Table {
    const table = decodeTable(text, tableNames(id).table, this.games);
    texts.set(table, text);
    return table;
  }

  async load(id: string): Promise<Table | null> {
    const text = isTableId(id) ? await readText(this.store, tableKey(id, 'table')) : null;
    return text === null ? null : this.decode(id, text);
  }

  async snapshot(id: string): Promise<Snapshot | null> {
    const names = tableNames(id);
    const [text, state, outbox] = await this.store.snapshot(bucketOfTable(id), [
      names.table,
      names.delivery,
      names.outbox,
    ]);
    if (text?.kind !== 'text') return null;
    const table = this.decode(id, text.value);
    const lines = outbox?.kind === 'list' ? outbox.values : [];
    return {
      table,
      stateText: state?.kind === 'text' ? state.value : null,
      entries: lines.map((line) => entryKind(table.game).decode(line, names.outbox, table)),
    };
  }

  latestIdIn(channelId: string): Promise<string | null> {
    return readText(this.store, channelKey(channelId));
  }

  /** False if another commit came first. */
  update(before: Table, after: Table, change: Change): Promise<boolean> {
    return this.#commit(after, change, unchanged(before), []);
  }

  /** Makes a new table its channel's latest. False if the latest is no longer `previousId`. */
  insert(table: Table, previousId: string | null, change: Change): Promise<boolean> {
    const { name } = channelKey(table.place.channelId);
    return this.#commit(table, change, { name, value: previousId }, [{ op: 'put', name, value: table.id }]);
  }

  async #commit(table: Table, change: Change, expected: Expectation, more: Write[]): Promise<boolean> {
    const text = encodeTable(table);
    const put: Write = { op: 'put', name: tableNames(table.id).table, value: text };
    texts.set(table, text);
    return this.store.commit(bucketOfTable(table.id), [expected], [put, ...writesOf(table, change), ...more]);
  }

  /** Deletes all that is stored of a table. False if it has changed, or its channel has. */
  async delete(table: Table): Promise<boolean> {
    await relist(this.store, table, listingOf(table), UNLISTED);
    const channel = channelKey(table.place.channelId).name;
    const latestId = await this.latestIdIn(table.place.channelId);
    const names = [...Object.values(tableNames(table.id)), ...(latestId === table.id ? [channel] : [])];
    return this.store.commit(
      bucketOfTable(table.id),
      [unchanged(table), { name: channel, value: latestId }],
      [
        ...names.map((name): Write => ({ op: 'remove', name })),
        ...[TABLE_JOBS.due, TABLE_JOBS.deadLetters].map(
          (name): Write => ({ op: 'unrank', name, member: table.id }),
        ),
      ],
    );
  }
}
