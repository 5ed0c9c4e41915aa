import { bucketOfTable, tableNames } from '../keys.js';
import { DAY, HOUR, MINUTE } from '../limits.js';
import { type Queued, queuedSchema } from '../notice.js';
import { listingOf, relist } from '../players/lists.js';
import { decode } from '../stored.js';
import type { Table } from '../table.js';
import type { Lease } from './lease.js';
import { Parts, type PartsOptions } from './parts.js';
import type { Delivery } from './state.js';

/** How long to wait before each new offer of a message that the channel refused. Then it is given up. */
const OFFERS = [MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, DAY];

function nonceOf(table: Table, { number }: Queued, part: number): string {
  return `${table.id}.${number.toString(36)}.${part}`;
}

/** Delivers the oldest notice, recording each part as it goes. False if the table as loaded owes none. */
export async function deliverNext(options: PartsOptions, table: Table, lease: Lease): Promise<boolean> {
  const name = tableNames(table.id).outbox;
  const [line] = await options.store.items({ bucket: bucketOfTable(table.id), name }, 0, 1);
  if (line === undefined) return false;
  const queued = decode(queuedSchema, line, name);
  // Queued after the table was loaded: it needs the newer table.
  if (queued.number >= table.notices) return true;

  const { state } = lease;
  for (const [index, part] of new Parts(options, table, state, queued).list(false).entries()) {
    if (index < state.part || !(await part(nonceOf(table, queued, index)))) continue;
    Object.assign(state, { part: index + 1, failures: 0, faults: 0 });
    await lease.save();
  }
  state.part = 0;
  await lease.save({ op: 'shift', name });
  return true;
}

export function nextOffer({ blocked }: Delivery): number {
  const wait = blocked && blocked.obstacle.kind !== 'channel-gone' ? OFFERS[blocked.tries] : undefined;
  return blocked && wait ? blocked.at + wait : Number.POSITIVE_INFINITY;
}

export async function offerAgain(options: PartsOptions, table: Table, lease: Lease): Promise<void> {
  const { state } = lease;
  if (!state.blocked) return;
  const { queued } = state.blocked;
  state.blocked.tries++;
  if (table.status === 'cancelled') state.blocked = null;
  const parts = state.blocked ? new Parts(options, table, state, queued).list(true) : [];
  for (const [index, part] of parts.entries()) await part(nonceOf(table, queued, index));
  await lease.save();
}

/** Brings the players' and the server's lists up to date, and forgets those who are gone. */
export async function updateLists({ store }: PartsOptions, table: Table, lease: Lease): Promise<void> {
  const { state } = lease;
  const listing = listingOf(table);
  if (listing.open === state.listing.open && listing.users.join() === state.listing.users.join()) return;
  await relist(store, table, state.listing, listing);
  state.listing = listing;
  state.recipients = Object.fromEntries(
    Object.entries(state.recipients).filter(([id]) => listing.users.includes(id)),
  );
  await lease.save();
}
