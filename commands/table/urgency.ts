import { needsPlayer, type Table } from '../../src/tables/table.js';
import type { Context } from '../shared/context.js';

export interface OwnTable {
  readonly table: Table;
  readonly needsUser: boolean;
  readonly deadline: number | null;
}

/** Those that need the user come first, and of those the one that is due first, or else has waited longest. */
export async function byUrgency(
  { request, tables, reads }: Context,
  own: readonly Table[],
): Promise<OwnTable[]> {
  const entries = await Promise.all(
    own.map(async (table) => ({
      table,
      needsUser: needsPlayer(table, request.user.id),
      deadline: await tables.deadline(table, reads),
    })),
  );
  const dueAt = ({ deadline }: OwnTable) => deadline ?? Number.MAX_SAFE_INTEGER;
  return entries.sort(
    (one, other) =>
      Number(other.needsUser) - Number(one.needsUser) ||
      dueAt(one) - dueAt(other) ||
      one.table.changedAt - other.table.changedAt ||
      one.table.id.localeCompare(other.table.id),
  );
}
