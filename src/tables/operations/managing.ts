import type { Person } from '../../chat/request.js';
import { done, type Result, refuse } from '../../result.js';
import { MAX_INVITED } from '../limits.js';
import { naming } from '../names.js';
import { type StartedTable, seatOf, type Table } from '../table.js';
import type { Change } from './change.js';
import { showLobby } from './lobby.js';
import { cancel, reopenTurn } from './turns.js';

export function pause(table: StartedTable, manager: Person, change: Change): Result<void> {
  if (table.status === 'paused') return refuse('table-paused');
  table.status = 'paused';
  reopenTurn(table);
  change.remark({ code: 'remark-paused', args: naming(table, manager) });
  return done;
}

export function resume(table: StartedTable, manager: Person, change: Change): Result<void> {
  if (table.status === 'playing') return refuse('table-not-paused');
  table.status = 'playing';
  for (const player of table.players) player.missed = 0;
  change.remark({ code: 'remark-resumed', args: naming(table, manager) });
  return done;
}

export function cancelBy(table: Table, manager: Person, change: Change): Result<void> {
  return cancel(table, { code: 'remark-cancelled', args: naming(table, manager) }, change);
}

export function invite(table: Table, manager: Person, guestId: string, change: Change): Result<void> {
  if (seatOf(table, guestId) !== null) return refuse('table-guest-seated');
  if (table.invited && !table.invited.includes(guestId)) {
    if (table.invited.length > MAX_INVITED) return refuse('table-too-many-guests', { limit: MAX_INVITED });
    table.invited.push(guestId);
  }
  if (!table.play) showLobby(change);
  change.remark(
    { code: 'remark-invited', args: naming(table, manager) },
    { pings: [guestId], offers: 'join' },
  );
  return done;
}
