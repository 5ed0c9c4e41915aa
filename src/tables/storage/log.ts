import { z } from 'zod';
import { RECORD_FORMAT, type WrittenRecord } from '../../games/record.js';
import type { Store } from '../../store/store.js';
import { StoredKind } from '../../store/stored-kind.js';
import { type LoggedTurn, MOVERS, type SeenTurn, type StartedTable } from '../table.js';
import { tableKey } from './keys.js';
import { perGame } from './schemas.js';

export const startKind = new StoredKind(z.object({ position: z.unknown() }));

export const turnKind = perGame(
  ({ eventSchema, actionSchema }) =>
    new StoredKind<LoggedTurn>(
      z.object({
        seat: z.int(),
        by: z.enum(MOVERS),
        events: z.array(eventSchema),
        actions: z.array(actionSchema),
      }),
    ),
);

async function readLog(store: Store, table: StartedTable, from: number, to: number): Promise<LoggedTurn[]> {
  const key = tableKey(table.id, 'log');
  const lines = from < to ? await store.items(key, from, to) : [];
  return lines.map((line) => turnKind(table.game).decode(line, key.name));
}

/** Finished turns from `from` up to, but not including, `to`. */
export async function readTurns(
  store: Store,
  table: StartedTable,
  from: number,
  to: number,
): Promise<SeenTurn[]> {
  const first = Math.max(0, from);
  const turns = await readLog(store, table, first, to);
  return turns.map(({ seat, by, events }, index) => ({ seat, by, events, number: first + index }));
}

/** The names to write in a record: who began in each seat, and who made a turn. */
export interface RecordNames {
  readonly players: readonly string[];
  makerOf(turn: SeenTurn): string;
}

/** The game, or its first `turnCount` turns, with its secrets. */
export async function loadRecord(
  store: Store,
  table: StartedTable,
  { players, makerOf }: RecordNames,
  turnCount = table.play.turns,
): Promise<WrittenRecord> {
  const [start, turns] = await Promise.all([
    startKind.read(store, tableKey(table.id, 'start')),
    readLog(store, table, 0, turnCount),
  ]);
  const makers = [...players];
  let action = 0;
  const handovers = turns.flatMap(({ actions, ...turn }, number) => {
    const handover = { action, seat: turn.seat, player: makerOf({ ...turn, number }) };
    action += actions.length;
    if (makers[turn.seat] === handover.player) return [];
    makers[turn.seat] = handover.player;
    return [handover];
  });
  return {
    format: RECORD_FORMAT,
    game: table.game.id,
    options: table.options,
    players,
    ...(handovers.length > 0 && { handovers }),
    position: start?.position,
    actions: turns.flatMap(({ actions }) => actions),
  };
}
