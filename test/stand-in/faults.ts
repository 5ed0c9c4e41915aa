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
 * Two more are never picked at random, because a quick retry does not help: `40003` (DMs opened too fast)
 * and `long-429` (one route is rate limited for a minute).
 */
export type Failure = (typeof FAILURES)[number] | '40003' | 'long-429';

/** All requests to a route, or only those for one channel. */
type FaultTarget = RouteName | { route: RouteName; channel: Channel };

interface FaultPlan {
  failure?: Failure;
  before?(): Promise<void>;
  after?(): Promise<void>;
}

/** Makes REST requests fail, as a test orders or at random. */
export class Faults {
  #planned: (FaultPlan & { target: FaultTarget; times: number })[] = [];
  #random: { percent: number; chance: Chance } | null = null;

  fail(target: FaultTarget, failure: Failure, times = 1) {
    this.#planned.push({ target, failure, times });
  }

  failAtRandom(percent: number, chance: Chance) {
    this.#random = { percent, chance };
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
  }

  planFor(route: RouteName | undefined, firstId: string | undefined): FaultPlan {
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
    const random = this.#random;
    return random && random.chance.below(100) < random.percent
      ? { failure: pick(FAILURES, random.chance) }
      : {};
  }
}
