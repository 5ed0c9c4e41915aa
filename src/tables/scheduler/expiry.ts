import { DAY, IDLE_DAYS, KEPT_DAYS, LOBBY_DAYS } from '../limits.js';
import { isClosed, type Table } from '../table.js';

export function idleDaysAllowed(table: Table): number {
  return table.play ? IDLE_DAYS : LOBBY_DAYS;
}

/** When an open table is cancelled for being idle, or a closed one is deleted. */
export function expiryOf(table: Table): number {
  return table.changedAt + (isClosed(table) ? KEPT_DAYS : idleDaysAllowed(table)) * DAY;
}
