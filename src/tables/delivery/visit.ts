import type { GameTypes, Level } from '../../games/game.js';
import { refuse } from '../../result.js';
import type { Operation } from '../change.js';
import { expire, remind } from '../clocks/clocks.js';
import { tableNames } from '../keys.js';
import { MINUTE, SECOND } from '../limits.js';
import { isClosed, moverOf, playerToMove, playOf, type Table, turnOf, viewOf } from '../table.js';
import type { Tables } from '../tables.js';
import { followOrder, playActions } from '../turns.js';
import { abandon, deleteTable, expiryOf } from './expiry.js';
import { type Lease, LeaseLost } from './lease.js';
import { deliverNext, nextOffer, offerAgain, updateLists } from './outbox.js';
import type { PartsOptions } from './parts.js';

export interface VisitOptions extends PartsOptions {
  readonly tables: Tables;
  readonly stopping: AbortSignal;
  think(table: Table, view: GameTypes['view'], level: Level): Promise<GameTypes['action'][]>;
}

/** Does all that is due at a table, in order, then gives it back with the time of its next need. */
export async function visit(options: VisitOptions, id: string, lease: Lease): Promise<void> {
  const { tables, store, now, stopping } = options;
  for (;;) {
    const loaded = await tables.loadWithText(id);
    if (!loaded) return;
    const { table, text } = loaded;
    await updateLists(options, table, lease);
    if (await deliverNext(options, table, lease)) continue;

    if (isClosed(table) && expiryOf(table) <= now()) {
      if (await deleteTable(store, table)) return;
      continue;
    }
    const dueAt = stopping.aborted ? now() : await advance(options, table, lease);
    if (dueAt === null) continue;
    Object.assign(lease.state, { failures: 0, faults: 0 });
    if (await lease.release(dueAt, [{ name: tableNames(id).table, value: text }])) return;
    // Either the table has changed or the lease is lost; saving tells which.
    await lease.save();
  }
}

/** Makes the one change that time or a computer player owes and gives null, or says when the next is due. */
async function advance(options: VisitOptions, table: Table, lease: Lease): Promise<number | null> {
  const { tables, clocks, now } = options;
  const make = async (operation: Operation) => {
    const outcome = await tables.update(table.id, null, (change) =>
      change.table.revision === table.revision ? operation(change) : refuse('table-out-of-date'),
    );
    if (!outcome.ok && outcome.refusal.code === 'table-gone') throw new LeaseLost();
    if (!outcome.ok && outcome.refusal.code !== 'table-out-of-date') {
      throw new Error(`An automatic action was refused: ${outcome.refusal.code}`);
    }
    return null;
  };

  const mover = moverOf(table);
  if (mover === 'order') return make(followOrder);
  if (mover === 'computer' || mover === 'clock') {
    const actions = await options.think(
      table,
      viewOf(table, turnOf(table)),
      playerToMove(table).level ?? 'normal',
    );
    if (actions.length === 0) throw new Error('A computer player found no action');
    return make((change) => playActions(change, actions, mover));
  }
  if (nextOffer(lease.state) <= now()) return offerAgain(options, table, lease).then(() => null);
  if (!isClosed(table) && expiryOf(table) <= now()) return make(abandon);

  const later = Math.min(nextOffer(lease.state), expiryOf(table));
  const timing = await clocks.timing(table, lease.state.toldAt);
  if (!timing) return later;
  const reminded = playOf(table).clock?.reminded || timing.deadline <= timing.servedUntil;
  const next = reminded ? timing.deadline : timing.reminder;
  if (next <= timing.servedUntil) return make(reminded ? expire : remind);
  // Past due, but not yet known to have been served until then: look again, less often the longer that lasts.
  const silence = Math.min(Math.max(now() - timing.servedUntil, SECOND), MINUTE);
  return Math.min(later, next > now() ? next : now() + silence);
}
