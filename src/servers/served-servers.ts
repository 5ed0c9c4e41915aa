import { z } from 'zod';
import { type Span, spanSchema } from '../clocks/pauses.js';
import { isRecent } from '../clocks/system-clock.js';
import { ok, unwrap } from '../result.js';
import type { Store } from '../store/store.js';
import { readText, StoredKind } from '../store/stored-kind.js';
import { SECOND } from '../time-units.js';
import type { Admission, Verdict } from './admission.js';
import { serviceKey } from './keys.js';

/** So that a busy server, or a stranger who keeps asking, costs few requests. */
const KEPT_FOR = 30 * SECOND;
const GAPS_KEPT = 20;

const serviceSchema = z.object({
  /** Whether a host was in the server when Discord last said. */
  hasHost: z.boolean(),
  /** When the server was first turned away, if it is not served now. */
  refusedSince: z.number().nullable(),
  /** The earlier spans in which it was not served. */
  gaps: z.array(spanSchema),
});
const serviceKind = new StoredKind(serviceSchema);
type Service = z.infer<typeof serviceSchema>;

/** Nothing is stored about a server for as long as this is true of it. */
const ALWAYS_SERVED: Service = { hasHost: false, refusedSince: null, gaps: [] };

function serviceAfter(old: Service, verdict: Verdict, now: number): Service {
  const hasHost = verdict === 'has-host' || (verdict === 'unknown' && old.hasHost);
  if (verdict !== 'allowed' && !hasHost) return { ...old, hasHost, refusedSince: old.refusedSince ?? now };
  const gaps = [...old.gaps, ...(old.refusedSince === null ? [] : [{ from: old.refusedSince, to: now }])];
  // Joining the two oldest gaps can only give a player more time.
  const [first, second] = gaps;
  if (first && second && gaps.length > GAPS_KEPT) gaps.splice(0, 2, { ...first, to: second.to });
  return { hasHost, refusedSince: null, gaps };
}

/** Says whether a server is served, and keeps the times in which it was not, so that no clock counts them. */
export class ServedServers {
  readonly #known = new Map<string, { readonly service: Promise<Service>; readonly at: number }>();

  constructor(
    private readonly store: Store,
    private readonly admission: Admission,
    private readonly now: () => number,
  ) {}

  async serves(serverId: string): Promise<boolean> {
    return (await this.#serviceOf(serverId)).refusedSince === null;
  }

  async gapsOf(serverId: string): Promise<Span[]> {
    const { gaps, refusedSince } = await this.#serviceOf(serverId);
    return refusedSince === null ? gaps : [...gaps, { from: refusedSince, to: this.now() }];
  }

  #serviceOf(serverId: string): Promise<Service> {
    const known = this.#known.get(serverId);
    if (known && isRecent(known.at, KEPT_FOR, this.now())) return known.service;
    const service = this.#check(serverId);
    this.#known.set(serverId, { service, at: this.now() });
    service.catch(() => this.#known.delete(serverId));
    return service;
  }

  async #check(serverId: string): Promise<Service> {
    const key = serviceKey(serverId);
    const [text, verdict] = await Promise.all([
      readText(this.store, key),
      this.admission.verdictOn(serverId),
    ]);
    const after = (old: Service | null) => serviceAfter(old ?? ALWAYS_SERVED, verdict, this.now());
    const stored = serviceKind.decodeUnlessDamaged(text, key.name) ?? ALWAYS_SERVED;
    const { hasHost, refusedSince } = after(stored);
    if (hasHost === stored.hasHost && refusedSince === stored.refusedSince) return stored;
    return unwrap(await serviceKind.update(this.store, key, (old) => ok(after(old))));
  }
}
