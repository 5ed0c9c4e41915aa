import { z } from 'zod';
import { RECORD_FORMAT, type WrittenRecord } from '../games/record.js';
import type { Store } from '../store/store.js';
import { bucketOfTable, tableNames } from './keys.js';
import { decode, readValue } from './stored.js';
import { actionSchema, eventsSchema, MOVERS, playOf, type Table } from './table.js';

/** A turn as anyone may see it. Its actions can hold a shuffled deck, so only a record has those. */
const seenTurnSchema = z.object({ seat: z.int(), by: z.enum(MOVERS), events: eventsSchema });
const loggedTurnSchema = seenTurnSchema.extend({ actions: z.array(actionSchema) });

export type SeenTurn = z.infer<typeof seenTurnSchema>;
export type LoggedTurn = z.infer<typeof loggedTurnSchema>;

async function readLog<T>(store: Store, id: string, schema: z.ZodType<T>, from: number, to: number) {
  const key = { bucket: bucketOfTable(id), name: tableNames(id).log };
  const lines = from < to ? await store.items(key, from, to) : [];
  return lines.map((line) => decode(schema, line, key.name));
}

/** Finished turns from `from` up to, but not including, `to`. */
export function readTurns(store: Store, table: Table, from: number, to: number): Promise<SeenTurn[]> {
  return readLog(store, table.id, seenTurnSchema, Math.max(0, from), to);
}

/** The whole game, secrets and all: only for a table that is closed. */
export async function readTableRecord(store: Store, table: Table, players: string[]): Promise<WrittenRecord> {
  const startKey = { bucket: bucketOfTable(table.id), name: tableNames(table.id).start };
  const [start, turns] = await Promise.all([
    readValue(store, startKey, z.object({ position: z.unknown() })),
    readLog(store, table.id, loggedTurnSchema, 0, playOf(table).turns),
  ]);
  return {
    format: RECORD_FORMAT,
    game: table.game.id,
    options: table.options,
    players,
    position: start?.position,
    actions: turns.flatMap(({ actions }) => actions),
  };
}
