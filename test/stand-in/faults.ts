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

/** A route, or only its requests about one channel. */
type Aim = RouteName | { route: RouteName; channel: Channel };

interface Plan {
  failure?: Failure;
  before?(): Promise<void>;
  after?(): Promise<void>;
}

/** Failures of the REST API, to order or at random. */
export class Faults {
  #planned: (Plan & { aim: Aim; times: number })[] = [];
  #random: { percent: number; chance: Chance } | null = null;

  fail(aim: Aim, failure: Failure, times = 1) {
    this.#planned.push({ aim, failure, times });
  }

  failAtRandom(percent: number, chance: Chance) {
    this.#random = { percent, chance };
  }

  /** Keeps the next such request waiting, before or after Discord acts on it, until it is released. */
  hold(aim: Aim, when: 'before' | 'after' = 'before') {
    let release: () => void;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const reached = new Promise<void>((arrive) => {
      const wait = () => {
        arrive();
        return released;
      };
      this.#planned.push({ aim, times: 1, [when]: wait });
    });
    return { reached, release };
  }

  clear() {
    this.#planned = [];
    this.#random = null;
  }

  planFor(route: RouteName, firstId: string | undefined): Plan {
    const plan = this.#planned.find(
      ({ aim, times }) =>
        times > 0 &&
        (typeof aim === 'string' ? aim === route : aim.route === route && aim.channel.id === firstId),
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
