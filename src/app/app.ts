import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { createAnnouncer } from '../../commands/announcements/announcer.js';
import type { GameModule } from '../../commands/any-game/game-module.js';
import { GAME_MODULES } from '../../commands/catalog.js';
import { createRequestHandler } from '../../commands/requests/request-handler.js';
import { type RateLimit, USER_RATE_LIMIT } from '../../commands/requests/throttle.js';
import { moduleOf } from '../../commands/shared/context.js';
import { TaskPools } from '../../commands/tasks/task-pools.js';
import { createTournamentAnnouncer } from '../../commands/tournament/messages/announcer.js';
import { moduleOfTournament } from '../../commands/tournament/messages/words.js';
import type { Messenger } from '../chat/messenger.js';
import type { Place, RequestHandler } from '../chat/request.js';
import { Heartbeat, type Shards } from '../clocks/heartbeat.js';
import { steadyClock } from '../clocks/steady-clock.js';
import { type Chance, secureChance } from '../games/chance.js';
import { PlayerService } from '../players/player-service.js';
import type { Admission } from '../servers/admission.js';
import { RemovedServers } from '../servers/removed-servers.js';
import { ServedServers } from '../servers/served-servers.js';
import { ServerService } from '../servers/server-service.js';
import { type Store, StoreDown } from '../store/store.js';
import type { HandlerSource } from '../tables/handlers/handler.js';
import { standardHandlers } from '../tables/handlers/index.js';
import { ReadCache } from '../tables/read-cache.js';
import { Scheduler } from '../tables/scheduler/scheduler.js';
import { waitingPerson } from '../tables/scheduler/waiting-person.js';
import { TableRepository } from '../tables/storage/table-repository.js';
import { TableService } from '../tables/table-service.js';
import { TableWorker } from '../tables/worker/table-worker.js';
import { Timers } from '../tables/worker/timers.js';
import { TournamentRepository } from '../tournaments/storage/repository.js';
import { tournamentHandlers } from '../tournaments/table-handler.js';
import { TournamentService } from '../tournaments/tournament-service.js';
import { TournamentWorker } from '../tournaments/worker/tournament-worker.js';

/** How often timers are looked at. That needs no store. */
const TICK = 250;

export interface AppOptions {
  readonly store: Store;
  readonly messenger: Messenger;
  readonly log: Logger;
  /** Without it, every server is served. */
  readonly admission?: Admission;
  /** Without it, no time is ever taken to be downtime. */
  readonly shards?: Shards;
  /** Null if it cannot be told. Without this, no server's data is ever deleted. */
  readonly isInServer?: (serverId: string) => boolean | null;
  /** True if no other process can use the store. A lease found at the start is then not waited out. */
  readonly isOnlyProcess?: boolean;
  readonly count?: (event: string) => void;
  readonly now?: () => number;
  readonly chance?: Chance;
  readonly gameModules?: readonly GameModule[];
  /** Handlers to run beside the standard ones. */
  readonly moreHandlers?: HandlerSource;
  readonly pools?: TaskPools;
  readonly rateLimit?: RateLimit;
}

/** Everything between a front end and a store. */
export interface App {
  readonly requestHandler: RequestHandler;
  readonly tables: TableService;
  readonly tournaments: TournamentService;
  /** Starts to look for due work: deliveries that a crash left, clocks, computer turns. */
  start(): void;
  /** Does once what `start` does four times a second. */
  tick(): Promise<void>;
  /** Tells the clocks that a player's press could not be answered. */
  noteUnansweredPress(): void;
  /** Tells the clocks that the store was out of reach, or has lost writes. */
  noteStoreFailure(): void;
  /** Takes a deleted channel out of its server's settings and lists. It never rejects. */
  noteDeletedChannel(serverId: string, channelId: string): Promise<void>;
  /** Waits until this process is running no table or tournament. */
  idle(): Promise<void>;
  /** Finds and does all the work that is due now. */
  catchUp(): Promise<void>;
  /** Finishes the deliveries that have been started. The store stays open. */
  stop(): Promise<void>;
}

export function createApp(options: AppOptions): App {
  const { store, messenger, log, admission, shards, count = () => {}, moreHandlers = () => [] } = options;
  const onStep = (milliseconds: number) => log.warn({ milliseconds }, 'The system clock has been changed.');
  const { now = steadyClock({ onStep }), chance = secureChance, gameModules = GAME_MODULES } = options;
  const { pools = new TaskPools(), rateLimit = USER_RATE_LIMIT } = options;
  const stopper = new AbortController();
  const stopping = stopper.signal;
  const processId = randomUUID().slice(0, 8);
  const leaseHolder = options.isOnlyProcess ? 'only' : processId;
  const served = admission && new ServedServers(store, admission, now);
  const serves = async ({ serverId }: Place) => serverId === null || (served?.serves(serverId) ?? true);
  const wake = (tableId: string) => worker.wake(tableId);

  const timers = new Timers(store, now);
  const heartbeat = new Heartbeat({
    store,
    processId,
    shards,
    now,
    gapsOf: async (serverId) => served?.gapsOf(serverId) ?? [],
    onLostTimers: () => timers.sweepAllSoon(),
    onClockSetBack() {
      timers.runAllSoon();
      tournamentWorker.runAll().catch(report);
    },
  });
  const games = gameModules.map(({ game }) => game);
  const repository = new TableRepository(store, games);
  const tablesOn = (store: Store, repository = new TableRepository(store, games)) =>
    new TableService({
      store,
      repository,
      chance,
      now,
      stopping,
      isDeleted: (...ids) => messenger.isDeleted(...ids),
      onCommit(tableId, hasWork) {
        count('commit');
        if (hasWork) wake(tableId);
      },
    });
  const tables = tablesOn(store, repository);
  const players = new PlayerService({ store, tables, wake });
  const servers = new ServerService(store, tables, now);
  const tournamentRepository = new TournamentRepository(store, (ref) => tournamentWorker.wake(ref));
  const tournaments = new TournamentService({ repository: tournamentRepository, tables, chance, now });
  const services = { gameModules, tables, players, servers, tournaments, pools, messenger, now, serves };

  const scheduler = new Scheduler({
    tables,
    heartbeat,
    think: (table, view, level, recent) =>
      pools.planFor(waitingPerson(table)?.id ?? table.id, 'computer-turn', moduleOf(services, table), {
        view,
        level,
        recent,
        turns: table.play.turns,
        seed: chance.below(2 ** 31),
      }),
  });
  const standard = standardHandlers({ messenger, announcer: createAnnouncer(services), log });
  const ofTournaments = tournamentHandlers(tournamentRepository);
  const worker: TableWorker = new TableWorker({
    ...{ store, repository, leaseHolder, now, log, count, stopping, serves, timers, heartbeat, scheduler },
    handlers: (table) => [...standard(table), ...ofTournaments(table), ...moreHandlers(table)],
  });
  const tournamentWorker: TournamentWorker = new TournamentWorker({
    ...{
      store,
      tablesOn,
      games,
      messenger,
      heartbeat,
      chance,
      log,
      now,
      leaseHolder,
      stopping,
      serves,
    },
    repository: tournamentRepository,
    announcer: createTournamentAnnouncer(services),
    pair: (tournament, round) => pools.run('pair', moduleOfTournament(services, tournament), round),
  });

  /** Tables and tournaments give each other work. */
  async function idle(): Promise<void> {
    do {
      await tournamentWorker.idle();
      await worker.idle();
    } while (!tournamentWorker.isIdle);
  }

  function report(error: unknown): void {
    // The store logs its own outages.
    if (!(error instanceof StoreDown)) log.error({ err: error }, 'Background work failed');
  }

  async function atEveryTick(work: () => Promise<void>): Promise<void> {
    while (!stopping.aborted) {
      await work().catch(report);
      await sleep(TICK, undefined, { signal: stopping }).catch(() => {});
    }
  }

  const tickers = [
    () => heartbeat.tick(),
    () => timers.sweep(),
    async () => worker.runDue(),
    () => tournamentWorker.tick(),
  ];
  const { isInServer } = options;
  if (isInServer) {
    const removedServers = new RemovedServers({ store, repository, heartbeat, log, now, isInServer });
    tickers.push(() => removedServers.tick());
  }
  let background: Promise<unknown> = Promise.resolve();
  return {
    tables,
    tournaments,
    requestHandler: createRequestHandler({
      ...{ services, log, count, rateLimit },
      hostName: admission?.hostName,
      newReadCache: () => new ReadCache(store, heartbeat),
      onStoreDown: () => heartbeat.noteFailure(),
    }),
    start() {
      // Each has its own loop, so that one that waits for the store delays no other.
      background = Promise.all([timers.retryDeadLetters().catch(report), ...tickers.map(atEveryTick)]);
    },
    async tick() {
      for (const ticker of tickers) await ticker().catch(report);
    },
    noteUnansweredPress: () => heartbeat.noteFailure('discord'),
    noteStoreFailure: () => heartbeat.noteFailure(),
    noteDeletedChannel: (serverId, channelId) => servers.dropChannel(serverId, channelId).catch(report),
    idle,
    async catchUp() {
      await heartbeat.beat().catch(report);
      await idle();
      timers.sweepAllSoon();
      await timers.sweep().catch(report);
      worker.runDue();
      await tournamentWorker.tick(true).catch(report);
      await idle();
    },
    async stop() {
      stopper.abort();
      await background;
      await idle();
      await heartbeat.signOff().catch(report);
      await pools.close();
    },
  };
}
