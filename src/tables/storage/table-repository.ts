import { randomBytes } from 'node:crypto';
import type { TableGame } from '../../games/game.js';
import { listingOf, relist, UNLISTED } from '../../players/lists.js';
import { rank } from '../../store/rankings.js';
import type { Expectation, Store, Write } from '../../store/store.js';
import { readText } from '../../store/stored-kind.js';
import type { Change } from '../operations/change.js';
import { moverOf, type Table } from '../table.js';
import {
  bucketOfTable,
  channelKey,
  DEAD_LETTERS,
  DUE,
  DUE_NOW,
  dueSince,
  isTableId,
  tableKey,
  tableNames,
} from './keys.js';
import { startKind, turnKind } from './log.js';
import { entryKind } from './outbox-entry.js';
import { decodeTable, encodeTable } from './table-kind.js';

/** Whether a change leaves anything for the table's handlers or its scheduler to do. */
export function leavesWork(table: Table, { events }: Change): boolean {
  return events.length > 0 || (moverOf(table) ?? 'player') !== 'player';
}

export function makeDue(store: Store, tableId: string, time = DUE_NOW): Promise<void> {
  return rank(store, { bucket: bucketOfTable(tableId), name: DUE }, tableId, time);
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
  if (leavesWork(table, change))
    writes.push({ op: 'rank', name: DUE, member: id, score: dueSince(change.now) });
  return writes;
}

/** Loads tables, and stores them by compare-and-set. */
export class TableRepository {
  /** The text that each table was read from. A commit expects to find it unchanged. */
  readonly #texts = new WeakMap<Table, string>();

  constructor(
    private readonly store: Store,
    private readonly games: readonly TableGame[],
  ) {}

  decode(id: string, text: string): Table {
    const table = decodeTable(text, tableNames(id).table, this.games);
    this.#texts.set(table, text);
    return table;
  }

  async load(id: string): Promise<Table | null> {
    const text = isTableId(id) ? await readText(this.store, tableKey(id, 'table')) : null;
    return text === null ? null : this.decode(id, text);
  }

  latestIdIn(channelId: string): Promise<string | null> {
    return readText(this.store, channelKey(channelId));
  }

  /** Holds for as long as nobody has changed the table since this copy of it was read. */
  unchanged(table: Table): Expectation {
    return { name: tableNames(table.id).table, value: this.#texts.get(table) ?? null };
  }

  /** False if another commit came first. */
  update(before: Table, after: Table, change: Change): Promise<boolean> {
    return this.#commit(after, change, this.unchanged(before), []);
  }

  /** Makes a new table its channel's latest. False if the latest is no longer `previousId`. */
  insert(table: Table, previousId: string | null, change: Change): Promise<boolean> {
    const { name } = channelKey(table.place.channelId);
    return this.#commit(table, change, { name, value: previousId }, [{ op: 'put', name, value: table.id }]);
  }

  async #commit(table: Table, change: Change, expected: Expectation, more: Write[]): Promise<boolean> {
    const text = encodeTable(table);
    const put: Write = { op: 'put', name: tableNames(table.id).table, value: text };
    this.#texts.set(table, text);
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
      [this.unchanged(table), { name: channel, value: latestId }],
      [
        ...names.map((name): Write => ({ op: 'remove', name })),
        ...[DUE, DEAD_LETTERS].map((name): Write => ({ op: 'unrank', name, member: table.id })),
      ],
    );
  }
}
