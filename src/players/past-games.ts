// A person's past games are the closed tables on their list, so they last as long as those, and go when the person is erased.

import { finishersOf } from '../tables/results.js';
import { isClosed, type StartedTable, seatOf, type Table } from '../tables/table.js';

/** Undefined if the game has no result for this person. */
export function finisherAt(table: StartedTable, userId: string) {
  return finishersOf(table).find(({ person, result }) => person?.id === userId && result !== 'none');
}

/** A game that they saw to its end, or that gave them a result, as leaving it can. */
export function isPastGameOf(table: Table, userId: string): table is StartedTable {
  if (!table.play || !isClosed(table)) return false;
  return (
    (table.status === 'finished' && seatOf(table, userId) !== null) || finisherAt(table, userId) !== undefined
  );
}

/** How often one person was placed ahead of another, behind them, and level with them. */
export function scoreBetween(tables: readonly StartedTable[], userId: string, rivalId: string) {
  const leads = tables.flatMap((table) => {
    const [own, rival] = [finisherAt(table, userId), finisherAt(table, rivalId)];
    return own && rival ? [Math.sign(rival.place - own.place)] : [];
  });
  const count = (sign: number) => leads.filter((lead) => lead === sign).length;
  return { ahead: count(1), behind: count(-1), level: count(0) };
}
