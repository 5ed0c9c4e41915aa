import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { createHerald } from '../../commands/announce/herald.js';
import { KITS } from '../../commands/catalog.js';
import { createDesk } from '../../commands/desk.js';
import type { Kit } from '../../commands/kit.js';
import { kitOf } from '../../commands/services.js';
import { type Pace, USER_PACE } from '../../commands/throttle.js';
import { threadedWorkshop, type Workshop } from '../../commands/work/workshop.js';
import type { Messenger } from '../chat/messenger.js';
import type { Desk } from '../chat/request.js';
import { type Chance, secureChance } from '../games/chance.js';
import { type Store, StoreDown } from '../store/store.js';
import { Clocks } from '../tables/clocks/clocks.js';
import { BEAT, type Shards, Uptime } from '../tables/clocks/uptime.js';
import { Courier } from '../tables/delivery/courier.js';
import { SECOND } from '../tables/limits.js';
import { Tables } from '../tables/tables.js';

export interface AppOptions {
  readonly store: Store;
  readonly messenger: Messenger;
  readonly log: Logger;
  readonly allowedServers?: readonly string[] | undefined;
  /** Without it, no time is ever taken to be downtime. */
  readonly uptime?: Shards;
  readonly count?: (event: string) => void;
  readonly now?: () => number;
  readonly chance?: Chance;
  readonly kits?: readonly Kit[];
  readonly workshop?: Workshop;
  readonly pace?: Pace;
}

/** Everything between a front end and a store. */
export interface App {
  readonly desk: Desk;
  /** Begins to look for due work: deliveries that a crash left, clocks, computer turns. */
  start(): void;
  /** Waits for the deliveries that this process has in hand. */
  delivered(): Promise<void>;
  /** Does at once all the work that is due. */
  catchUp(): Promise<void>;
  /** Finishes the deliveries in hand. The store stays open. */
  stop(): Promise<void>;
}

export function createApp(options: AppOptions): App {
  const { store, messenger, log, allowedServers } = options;
  const { now = Date.now, chance = secureChance, kits = KITS, pace = USER_PACE, count = () => {} } = options;
  const workshop = options.workshop ?? threadedWorkshop();
  const stopper = new AbortController();
  const stopping = stopper.signal;
  const serves = (serverId: string) => !allowedServers || allowedServers.includes(serverId);

  const uptime = new Uptime(store, now, options.uptime);
  const clocks = new Clocks(store, uptime);
  const tables = new Tables({
    store,
    games: kits.map(({ game }) => game),
    chance,
    now,
    stopping,
    onCommit(id, needsCourier) {
      count('commit');
      if (needsCourier) courier.wake(id);
    },
  });
  const services = { kits, store, tables, clocks, workshop, messenger, now, serves, log, count };
  const courier = new Courier({
    ...services,
    stopping,
    herald: createHerald(services),
    think: (table, view, level) =>
      workshop.run('plan', kitOf(services, table), { view, level, seed: chance.below(2 ** 31) }),
  });

  function report(error: unknown): void {
    // The store logs its own outages.
    if (!(error instanceof StoreDown)) log.error({ err: error }, 'Background work failed');
  }

  async function every(interval: number, work: () => Promise<unknown>): Promise<void> {
    while (!stopping.aborted) {
      await work().catch(report);
      await sleep(interval, undefined, { signal: stopping }).catch(() => {});
    }
  }

  let background: Promise<unknown> = Promise.resolve();
  return {
    desk: createDesk({ ...services, pace }),
    start() {
      background = Promise.all([
        courier.retrySetAside().catch(report),
        every(BEAT, () => uptime.beat()),
        every(SECOND, () => courier.sweep()),
      ]);
    },
    delivered: () => courier.idle(),
    async catchUp() {
      await uptime.beat();
      await courier.idle();
      await courier.sweep();
      await courier.idle();
    },
    async stop() {
      stopper.abort();
      await background;
      await courier.idle();
      await workshop.close();
    },
  };
}
