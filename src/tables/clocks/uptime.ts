import { z } from 'zod';
import type { Store } from '../../store/store.js';
import { pulseKey } from '../keys.js';
import { SECOND } from '../limits.js';
import { decodeOrNull, encode, forgiving, readText, readValue } from '../stored.js';
import { spanSchema } from './rest.js';

/** Which of Discord's shards this process can hear players on right now. */
export interface Shards {
  readonly shardCount: number;
  liveShards(): readonly number[];
}

export const BEAT = 2 * SECOND;
/** A longer silence is an outage. */
const TOLERANCE = 3 * BEAT;
const OUTAGES_KEPT = 100;

const pulseSchema = z.object({ at: z.number(), outages: z.array(spanSchema) });

/** Up to when a shard is known to have been served, and the gaps before that. */
export type Pulse = z.infer<typeof pulseSchema>;

/** Keeps a pulse in the store for each live shard, so that no process counts downtime against a player. */
export class Uptime {
  /** Without `shards`, the bot is taken never to be down. */
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
    private readonly shards?: Shards,
  ) {}

  async beat(): Promise<void> {
    await Promise.all(
      (this.shards?.liveShards() ?? []).map((shard) => this.#beat(shard).catch(forgiving('newer'))),
    );
  }

  async #beat(shard: number): Promise<void> {
    const { bucket, name } = pulseKey(shard);
    const text = await readText(this.store, { bucket, name });
    // A shard that resharding has just made inherits what shard 0 knows.
    const last = decodeOrNull(pulseSchema, text, name) ?? (await this.#read(0));
    const at = Math.max(this.now(), last?.at ?? 0);
    const gap = last && at - last.at > TOLERANCE ? [{ from: last.at, to: at }] : [];
    const outages = [...(last?.outages ?? []), ...gap];
    // Joining the two oldest errs on the player's side, where dropping one would not.
    const [first, second] = outages;
    if (first && second && outages.length > OUTAGES_KEPT) outages.splice(0, 2, { ...first, to: second.to });
    await this.store.commit(
      bucket,
      [{ name, value: text }],
      [{ op: 'put', name, value: encode({ at, outages }) }],
    );
  }

  #read(shard: number): Promise<Pulse | null> {
    return readValue(this.store, pulseKey(shard), pulseSchema).catch(forgiving('damaged', 'newer'));
  }

  async pulseFor(serverId: string): Promise<Pulse> {
    if (!this.shards) return { at: this.now(), outages: [] };
    // Discord's formula. The playground's ids need not be numbers, but it has one shard.
    const { shardCount } = this.shards;
    const shard = shardCount > 1 ? Number((BigInt(serverId) >> 22n) % BigInt(shardCount)) : 0;
    return (await this.#read(shard)) ?? { at: 0, outages: [] };
  }
}
