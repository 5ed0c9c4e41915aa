import { type Chance, pick } from '../../src/games/chance.js';
import type { Channel } from './places.js';
import type { RouteName } from './routes.js';

/** Failures that a quick retry gets past. With `done-then-`, Discord acts and then the response is lost. */
export const FAILURES = [
  '429',
  '500',
  'reset',
  'done-then-502',
  'done-then-reset',
  'done-then-closed',
] as const;

/**
 * These are never picked at random: `40003` (DMs opened too fast), `long-429` (one route is rate limited for a
 * minute), `global-429` (so is the whole bot), a stray `401`, and the bans.
 */
export type Failure = (typeof FAILURES)[number] | '40003' | 'long-429' | 'global-429' | '401' | Ban;

/** Cloudflare's answers to a banned address. Each 429 asks for a wait of ten minutes. */
type Ban = 'html-429' | 'html-403' | 'json-429';

/** An answer with one of Discord's JSON error codes. Discord does not act on the request. */
export interface Refusal {
  readonly status: number;
  readonly code: number;
}

const PICTURE_REFUSALS: Refusal[] = [
  { status: 403, code: 400001 },
  { status: 400, code: 20009 },
  { status: 413, code: 40005 },
];

/** Refusals that pass with time. */
const PASSING_REFUSALS: Partial<Record<RouteName, Refusal[]>> = {
  post: [
    { status: 403, code: 40004 },
    { status: 400, code: 40006 },
    { status: 403, code: 40333 },
  ],
  edit: [{ status: 429, code: 30046 }],
  openDirect: [{ status: 400, code: 40003 }],
};

interface Odds {
  readonly percent: number;
  readonly chance: Chance;
}

const happens = (odds: Odds | null): odds is Odds => odds !== null && odds.chance.below(100) < odds.percent;

/** All requests to a route, or only those for one channel. */
type FaultTarget = RouteName | { route: RouteName; channel: Channel };

interface FaultPlan {
  failure?: Failure;
  refusal?: Refusal;
  before?(): Promise<void>;
  after?(): Promise<void>;
}

/** Makes REST requests fail, as a test orders or at random. */
export class Faults {
  /** While true, every REST request is answered with 500. The gateway stays up. */
  apiDown = false;
  /** While set, Cloudflare answers every REST request. The gateway stays up. */
  ban: Ban | null = null;
  #planned: (FaultPlan & { target: FaultTarget; times: number })[] = [];
  #random: Odds | null = null;
  #randomRefusals: Odds | null = null;

  fail(target: FaultTarget, failure: Failure, times = 1) {
    this.#planned.push({ target, failure, times });
  }

  failAtRandom(percent: number, chance: Chance) {
    this.#random = { percent, chance };
  }

  refuse(target: FaultTarget, refusal: Refusal, times = 1) {
    this.#planned.push({ target, refusal, times });
  }

  /** Refuses pictures, posts, edits and new DMs, each only with a code that Discord could give for it. */
  refuseAtRandom(percent: number, chance: Chance) {
    this.#randomRefusals = { percent, chance };
  }

  /** Pauses the next matching request until `release`, before or after Discord acts on it. */
  hold(target: FaultTarget, when: 'before' | 'after' = 'before') {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const reached = new Promise<void>((resolve) => {
      const wait = () => {
        resolve();
        return released;
      };
      this.#planned.push({ target, times: 1, [when]: wait });
    });
    return { reached, release };
  }

  clear() {
    this.#planned = [];
    this.#random = null;
    this.#randomRefusals = null;
    this.apiDown = false;
    this.ban = null;
  }

  planFor(route: RouteName | undefined, firstId: string | undefined, hasPicture: boolean): FaultPlan {
    if (this.ban) return { failure: this.ban };
    if (this.apiDown) return { failure: '500' };
    const plan = this.#planned.find(
      ({ target, times }) =>
        times > 0 &&
        (typeof target === 'string'
          ? target === route
          : target.route === route && target.channel.id === firstId),
    );
    if (plan) {
      plan.times--;
      return plan;
    }
    if (happens(this.#random)) return { failure: pick(FAILURES, this.#random.chance) };
    const refusals = [...(hasPicture ? PICTURE_REFUSALS : []), ...((route && PASSING_REFUSALS[route]) ?? [])];
    return refusals.length > 0 && happens(this.#randomRefusals)
      ? { refusal: pick(refusals, this.#randomRefusals.chance) }
      : {};
  }
}
