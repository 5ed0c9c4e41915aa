// What the store knows of when the bot was up: the processes' heartbeats, and each shard's outages.

import { z } from 'zod';
import type { Key, Store, Write } from '../store/store.js';
import { nullIfUnreadable, StoredKind } from '../store/stored-kind.js';
import { SECOND } from '../time-units.js';
import { type Span, spanSchema } from './pauses.js';

/** One record for all processes. It shares a bucket with the shards' outages, so that one commit covers both. */
export const HEARTBEATS: Key = { bucket: 0, name: 'heartbeats' };
export const outagesKey = (shard: number): Key => ({ bucket: 0, name: `pulse:${shard}` });

export const BEAT_INTERVAL = 10 * SECOND;
/** A process that has not written a heartbeat for this long counts as dead. */
export const HEARTBEAT_LIFE = 15 * SECOND;
/** A shorter gap in service is an outage only if something is known to have failed in it. */
export const SHORTEST_OUTAGE = 6 * SECOND;
const OUTAGES_KEPT = 100;

const heartbeatsSchema = z.object({
  /** By process id: the time of its last heartbeat, made negative once it has stopped. */
  processes: z.record(z.string(), z.number()),
  /** By shard: the time up to which some process heard it. */
  servedUntil: z.record(z.string(), z.number()),
  /** Times at which one process needs a heartbeat from whichever process hears a shard. */
  requests: z.array(z.object({ shard: z.int(), at: z.number() })),
});

export type Heartbeats = z.infer<typeof heartbeatsSchema>;
export const heartbeatsKind = new StoredKind(heartbeatsSchema);

/** The shard was served up to `at` at least. It is written only when an outage ends. */
const outagesKind = new StoredKind(z.object({ at: z.number(), outages: z.array(spanSchema) }));

export interface Uptime {
  readonly servedUntil: number;
  readonly outages: readonly Span[];
}

export async function readUptime(store: Store, shard: number): Promise<Uptime> {
  const { name } = outagesKey(shard);
  const [beatsText, outagesText] = await store.read(HEARTBEATS.bucket, [HEARTBEATS.name, name]);
  try {
    const beats = heartbeatsKind.decodeUnlessDamaged(beatsText, HEARTBEATS.name);
    const { at = 0, outages = [] } = outagesKind.decodeUnlessDamaged(outagesText, name) ?? {};
    return { servedUntil: Math.max(at, beats?.servedUntil[shard] ?? 0), outages };
  } catch (error) {
    // A newer build keeps these now, so the clocks are left to it.
    return nullIfUnreadable('newer')(error) ?? { servedUntil: 0, outages: [] };
  }
}

/** Nothing can have been served, or have been down, later than now. Such times come from a clock that was ahead. */
export function upTo(now: number, { servedUntil, outages }: Uptime): Uptime {
  const past = outages.map(({ from, to }) => ({ from, to: Math.min(to, now) }));
  return { servedUntil: Math.min(servedUntil, now), outages: past.filter(({ from, to }) => from < to) };
}

/** Records that a shard is served again from `since`. The time since it was last served is an outage. */
export async function resumptionWrite(store: Store, shard: number, since: number): Promise<Write> {
  const own = await readUptime(store, shard);
  // A shard that has just been added takes over what is known of shard 0.
  const { servedUntil, outages: earlier } = upTo(
    since,
    own.servedUntil > 0 ? own : await readUptime(store, 0),
  );
  const wasDown = servedUntil > 0 && servedUntil < since;
  const outages = [...earlier, ...(wasDown ? [{ from: servedUntil, to: since }] : [])];
  // Joining the two oldest outages can only give a player more time. Dropping one could take time away.
  const [first, second] = outages;
  if (first && second && outages.length > OUTAGES_KEPT) outages.splice(0, 2, { ...first, to: second.to });
  return outagesKind.put(outagesKey(shard).name, { at: since, outages });
}
