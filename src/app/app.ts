import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import { createAnnouncer } from '../../commands/announcements/announcer.js';
import { postWelcome } from '../../commands/announcements/welcome.js';
import { DirectLimits } from '../../commands/any-game/direct/limits.js';
import type { GameModule } from '../../commands/any-game/game-module.js';
import { GAME_MODULES } from '../../commands/catalog.js';
import { createRequestHandler } from '../../commands/requests/request-handler.js';
import { type RateLimit, USER_RATE_LIMIT } from '../../commands/requests/throttle.js';
import { moduleOf, type Services } from '../../commands/shared/context.js';
import { TaskPools } from '../../commands/tasks/task-pools.js';
import { createTournamentAnnouncer } from '../../commands/tournament/messages/announcer.js';
import { moduleOfTournament } from '../../commands/tournament/messages/words.js';
import type { Joining } from '../chat/directory.js';
import type { Messenger } from '../chat/messenger.js';
import type { Place, RequestHandler } from '../chat/request.js';
import { Heartbeat, type Shards } from '../clocks/heartbeat.js';
import { steadyClock } from '../clocks/system-clock.js';
import { type Chance, secureChance } from '../games/chance.js';
import { PlayerService } from '../players/player-service.js';
import type { Admission } from '../servers/admission.js';
import { Members } from '../servers/members.js';
import { RemovedServers } from '../servers/removed-servers.js';
import { ServedServers } from '../servers/served-servers.js';
import { ServerService } from '../servers/server-service.js';
import type { Store } from '../store/store.js';
import type { HandlerSource } from '../tables/handlers/handler.js';
import { standardHandlers } from '../tables/handlers/index.js';
import { ReadCache } from '../tables/read-cache.js';
import { Scheduler, type SchedulerOptions } from '../tables/scheduler/scheduler.js';
import { waitingPerson } from '../tables/scheduler/waiting-person.js';
import { TABLE_JOBS } from '../tables/storage/keys.js';
import { TableRepository } from '../tables/storage/table-repository.js';
import { TableService } from '../tables/table-service.js';
import { tableRunner } from '../tables/worker/table-runner.js';
import { TOURNAMENT_JOBS } from '../tournaments/storage/keys.js';
import { TournamentRepository } from '../tournaments/storage/repository.js';
import { tournamentHandlers } from '../tournaments/table-handler.js';
import { TournamentService } from '../tournaments/tournament-service.js';
import { tournamentRunner } from '../tournaments/worker/tournament-runner.js';
import type { Job, Runner } from '../worker/run-job.js';
import { Worker } from '../worker/worker.js';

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
  /** Posts the welcome in a server that has just added the bot. It gives false if the server is not served now, and rejects after a failure that may pass. */
  welcome(joining: Joining): Promise<boolean>;
  /** Waits until this process is running no job. */
  idle(): Promise<void>;
  /** Finds and does all the work that is due now. */
  catchUp(): Promise<void>;
  /** Finishes the deliveries that have been started. The store stays open. */
  stop(): Promise<void>;
}

/** A computer player thinks on another thread, in the queue of the person who moves next. */
function thinkInPool(services: Services, chance: Chance): SchedulerOptions['think'] {
  return (table, view, level, recent) => {
    const input = { view, level, recent, turns: table.play.turns, seed: chance.below(2 ** 31) };
    const queue = waitingPerson(table)?.id ?? table.id;
    return services.pools.planFor(queue, 'computer-turn', moduleOf(services, table), input);
  };
}

export function createApp(options: AppOptions): App {
  const { store, messenger, log, admission, shards, isInServer } = options;
  const onStep = (milliseconds: number) => log.warn({ milliseconds }, 'The system clock has been changed.');
  const { now = steadyClock({ onStep }), chance = secureChance, gameModules = GAME_MODULES } = options;
  const { pools = new TaskPools(), rateLimit = USER_RATE_LIMIT } = options;
  const { count = () => {}, moreHandlers = () => [] } = options;
  const stopper = new AbortController();
  const stopping = stopper.signal;
  const processId = randomUUID().slice(0, 8);
  const games = gameModules.map(({ game }) => game);
  const served = admission && new ServedServers(store, admission, now);
  const serves = async ({ serverId }: Place) => serverId === null || (served?.serves(serverId) ?? true);
  const members = served && admission.directory && new Members(admission.directory, served, now);
  const directLimits = new DirectLimits(async (userId) => (members ? members.includes(userId) : true), now);

  // The worker runs the background work. The heartbeat records when the bot was up, and notices lost work.
  const onStoreDown = () => heartbeat.noteFailure();
  const leaseHolder = options.isOnlyProcess ? 'only' : processId;
  const worker = new Worker({ store, leaseHolder, log, now, count, stopping, onStoreDown });
  const heartbeat: Heartbeat = new Heartbeat({
    ...{ store, processId, shards, now },
    gapsOf: async (serverId) => served?.gapsOf(serverId) ?? [],
    onLostTimers: () => worker.sweepAllSoon(),
    onClockSetBack: () => worker.runAllSoon(),
  });

  // The services change what is stored, and wake the job that has work because of the change.
  const wakeTable = (id: string) => worker.wake({ kind: TABLE_JOBS, id });
  const wakeTournament = (id: string) => worker.wake({ kind: TOURNAMENT_JOBS, id });
  const repository = new TableRepository(store, games);
  const tables = new TableService({
    ...{ store, repository, chance, now, stopping },
    isDeleted: (...ids) => messenger.isDeleted(...ids),
    onCommit(tableId, hasWork) {
      count('commit');
      if (hasWork) wakeTable(tableId);
    },
  });
  const players = new PlayerService({ store, tables, wake: wakeTable });
  const servers = new ServerService(store, tables, now);
  const tournamentRepository = new TournamentRepository(store, wakeTournament);
  const tournaments = new TournamentService({ repository: tournamentRepository, tables, chance, now });
  const services = {
    gameModules,
    tables,
    players,
    servers,
    tournaments,
    pools,
    messenger,
    now,
    serves,
    directLimits,
  };

  // A table's job runs its handlers and its scheduler.
  const scheduler = new Scheduler({ tables, heartbeat, think: thinkInPool(services, chance) });
  const handlerSources = [
    standardHandlers({ messenger, announcer: createAnnouncer(services), log }),
    tournamentHandlers(tournamentRepository),
    moreHandlers,
  ];
  const handlers: HandlerSource = (table) => handlerSources.flatMap((source) => source(table));
  const runTable = tableRunner({
    repository,
    handlers,
    scheduler,
    heartbeat,
    serves,
    log,
    now,
    count,
    stopping,
  });

  // A tournament's job pairs its rounds, opens its games and posts its messages.
  const runTournament = tournamentRunner({
    ...{ tables, games, messenger, heartbeat, serves, chance, log, now },
    repository: tournamentRepository,
    announcer: createTournamentAnnouncer(services),
    pair: (tournament, round) => pools.run('pair', moduleOfTournament(services, tournament), round),
  });

  // A job stores when it is next due. If this process's clock is wrong, only its heartbeat tells the others.
  const afterFirstHeartbeat = (run: Runner) => (job: Job) => heartbeat.ensureWritten().then(() => run(job));

  worker.everyTick(() => heartbeat.tick());
  worker.everyTick(() => tournaments.listEarlierSignUps());
  worker.handle(TABLE_JOBS, afterFirstHeartbeat(runTable));
  worker.handle(TOURNAMENT_JOBS, afterFirstHeartbeat(runTournament));
  if (isInServer) {
    // Only the process that hears a server's shard knows whether the bot is in it, so each process checks for itself.
    const removedServers = new RemovedServers({ store, repository, heartbeat, log, now, isInServer });
    worker.everyTick(() => removedServers.tick());
  }

  let working: Promise<void> | undefined;
  return {
    tables,
    tournaments,
    requestHandler: createRequestHandler({
      ...{ services, log, count, rateLimit, onStoreDown },
      hostName: admission?.hostName,
      newReadCache: () => new ReadCache(store, heartbeat),
    }),
    start() {
      working = worker.run();
    },
    tick: () => worker.tick(),
    noteUnansweredPress: () => heartbeat.noteFailure('discord'),
    noteStoreFailure: onStoreDown,
    noteDeletedChannel: (serverId, channelId) =>
      servers.dropChannel(serverId, channelId).catch(worker.report),
    welcome: (joining) => postWelcome(services, joining),
    idle: () => worker.idle(),
    async catchUp() {
      await heartbeat.beat().catch(worker.report);
      await worker.catchUp();
    },
    async stop() {
      stopper.abort();
      await working;
      await worker.idle();
      await heartbeat.signOff().catch(worker.report);
      await pools.close();
    },
  };
}
