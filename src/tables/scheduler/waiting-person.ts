import type { Person } from '../../chat/request.js';
import { isAbsent, type StartedTable, turnOf } from '../table.js';

/** Who waits for the computer's turn: the next person to move who is not absent. */
export function waitingPerson(table: StartedTable): Person | null {
  const { players } = table;
  const next = turnOf(table) + 1;
  const inOrder = [...players.slice(next), ...players.slice(0, next)];
  return inOrder.find((player) => !isAbsent(player))?.person ?? null;
}
