import { z } from 'zod';
import { isRecent } from '../clocks/system-clock.js';
import { fingerprintOf } from '../players/fingerprint.js';
import { ok, unwrap } from '../result.js';
import type { Store } from '../store/store.js';
import { StoredKind } from '../store/stored-kind.js';
import { MAX_INVITED } from '../tables/limits.js';
import type { Table } from '../tables/shape.js';
import { seatOf } from '../tables/table.js';
import { DAY } from '../time-units.js';
import { invitationsKey } from './keys.js';

// An invitation pings its guest, so each server keeps a day's unanswered ones, and no person can be pestered with them.

/** People are fingerprints here, so `/game forget` leaves no name and gives no new allowance. */
const pingSchema = z.object({ from: z.string(), to: z.string(), tag: z.string(), at: z.number() });
const pingsKind = new StoredKind(z.object({ pings: z.array(pingSchema) }));

/** The guests whom the table's maker may ping now. Asking again with the same `tag` gives the same guests. */
export async function claimPings(
  store: Store,
  { place: { serverId }, makerId }: Table,
  guests: readonly string[],
  tag: string,
  now: number,
): Promise<string[]> {
  if (serverId === null || guests.length === 0) return [];
  const from = fingerprintOf(serverId, makerId ?? '');
  const saved = await pingsKind.update(store, invitationsKey(serverId), (old) => {
    const pings = (old?.pings ?? []).filter(({ at }) => isRecent(at, DAY, now));
    for (const to of guests.map((id) => fingerprintOf(serverId, id))) {
      const own = pings.filter((ping) => ping.from === from);
      if (own.length < MAX_INVITED && own.every((ping) => ping.to !== to))
        pings.push({ from, to, tag, at: now });
    }
    return ok({ pings });
  });
  const claimed = unwrap(saved).pings.flatMap((ping) => (ping.tag === tag ? ping.to : []));
  return guests.filter((id) => claimed.includes(fingerprintOf(serverId, id)));
}

/** A guest who has taken a seat may be pinged by the table's maker again. */
export async function noteAcceptances(store: Store, table: Table): Promise<void> {
  const {
    place: { serverId },
    makerId,
    invited,
  } = table;
  const seated = invited.filter((id) => id !== makerId && seatOf(table, id) !== null);
  if (serverId === null || seated.length === 0) return;
  const from = fingerprintOf(serverId, makerId ?? '');
  const accepted = seated.map((id) => fingerprintOf(serverId, id));
  await pingsKind.update(store, invitationsKey(serverId), (old) =>
    ok({ pings: (old?.pings ?? []).filter((ping) => ping.from !== from || !accepted.includes(ping.to)) }),
  );
}
