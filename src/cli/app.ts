import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { createAnnouncer } from '../../commands/announcements/announcer.js';
import { GAME_MODULES } from '../../commands/catalog.js';
import { createRequestHandler } from '../../commands/request-handler.js';
import { moduleOf } from '../../commands/shared/context.js';
import type { GameModule } from '../../commands/shared/game-module.js';
import { type Pace, USER_PACE } from '../../commands/shared/throttle.js';
import type { Messenger } from '../chat/messenger.js';
import type { RequestHandler } from '../chat/request.js';
import { type Chance, secureChance } from '../games/chance.js';
import { type Store, StoreDown } from '../store/store.js';
import { Clocks } from '../tables/clocks/clocks.js';
import { BEAT, type Shards, Uptime } from '../tables/clocks/uptime.js';
import { Courier } from '../tables/delivery/courier.js';
import { SECOND } from '../tables/limits.js';
import { Tables } from '../tables/tables.js';
import { threadPools, type WorkerPools } from '../threads/worker-pools.js';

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
  readonly gameModules?: readonly GameModule[];
  readonly pools?: WorkerPools;
  readonly pace?: Pace;
}

/** Everything between a front end and a store. */
export interface App {
  readonly requestHandler: RequestHandler;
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
  const {
    now = Date.now,
    chance = secureChance,
    gameModules = GAME_MODULES,
    pace = USER_PACE,
    count = () => {},
  } = options;
  const pools = options.pools ?? threadPools();
  const stopper = new AbortController();
  const stopping = stopper.signal;
  const serves = (serverId: string) => !allowedServers || allowedServers.includes(serverId);

  const uptime = new Uptime(store, now, options.uptime);
  const clocks = new Clocks(store, uptime);
  const tables = new Tables({
    store,
    games: gameModules.map(({ game }) => game),
    chance,
    now,
    stopping,
    onCommit(id, needsCourier) {
      count('commit');
      if (needsCourier) courier.wake(id);
    },
  });
  const services = { gameModules, store, tables, clocks, pools, messenger, now, serves, log, count };
  const courier = new Courier({
    ...services,
    stopping,
    announcer: createAnnouncer(services),
    think: (table, view, level) =>
      pools.run('plan', moduleOf(services, table), { view, level, seed: chance.below(2 ** 31) }),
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
    requestHandler: createRequestHandler({ ...services, pace }),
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
      await pools.close();
    },
  };
}
