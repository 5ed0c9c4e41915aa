import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { TaskPools } from '../../commands/tasks/task-pools.js';
import { keepDailyBackups } from '../backup/daily.js';
import { DiscordAdapter } from '../discord/adapter.js';
import { type Application, checkToken, inviteLink, WRONG_TOKEN_ADVICE } from '../discord/application.js';
import { ApiHealth } from '../discord/rest/api-health.js';
import type { Access } from '../discord/rest/rest.js';
import { Failure } from '../failure.js';
import { range } from '../lists.js';
import { openAdmission } from '../servers/admission.js';
import type { BotSettings } from '../settings/settings.js';
import type { Store } from '../store/store.js';
import { OwnerAlerts } from './alerts/owner-alerts.js';
import { RunRecord } from './alerts/run-record.js';
import { createApp } from './app.js';
import { startMonitor } from './monitor.js';
import { openGuardedStore } from './open-store.js';
import { stopSignals } from './stop-signals.js';

const LONGEST_PAUSE = 30_000;
/** After a signal, how long replies and then deliveries may take. What is left stays in the outboxes. */
const REPLIES_GRACE = 10_000;
const DELIVERIES_GRACE = 15_000;
/** How long a message to the owner may hold up the start. */
const ALERT_GRACE = 15_000;

/** Ctrl+C arrives twice, from the terminal and again from npm. */
const ECHO_TIME = 1000;

/** If a signal comes again later, it ends the process at once. */
function stopSignal(log: Logger): AbortSignal {
  const stop = new AbortController();
  function onSignal(signal: NodeJS.Signals): void {
    if (stop.signal.aborted) return;
    log.info({ signal }, 'Finishing the work that has been started.');
    stop.abort();
    setTimeout(() => {
      for (const each of stopSignals()) process.off(each, onSignal);
    }, ECHO_TIME).unref();
  }
  for (const signal of stopSignals()) process.on(signal, onSignal);
  return stop.signal;
}

async function waitForDiscord(access: Access, log: Logger, signal: AbortSignal): Promise<Application> {
  for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    const check = await checkToken(access);
    if (check.ok) return check.application;
    if (check.problem === 'wrong-token') throw new Failure(check.advice);
    log.warn(`${check.advice} Waiting for it.`);
    await sleep(pause, null, { signal });
  }
}

/** It goes to stderr, because stdout holds only the log's JSON lines. */
function printInvitation({ id }: Application): void {
  process.stderr.write(
    `\nThe bot is in no server yet. Open this link to add it to yours:\n${inviteLink(id)}\n\n`,
  );
}

function within<T>(milliseconds: number, work: Promise<T>): Promise<T | null> {
  return Promise.race([work, sleep(milliseconds, null)]);
}

/** Runs the bot until a signal stops it. A run that ends in another way counts as a crash. */
export async function runBot(settings: BotSettings, log: Logger, pools: TaskPools): Promise<void> {
  const signal = stopSignal(log);
  const record = new RunRecord(settings.dataDir, settings.shards?.[0]);
  record.begin(Date.now());
  signal.addEventListener('abort', () => record.end());
  const alerts = new OwnerAlerts(settings, record, log);
  // This comes first, because a bot that keeps crashing may not get much further.
  await Promise.race([within(ALERT_GRACE, alerts.checkAtStart()), once(signal, 'abort')]);
  if (signal.aborted) return;
  await serve(settings, log, signal, alerts, pools).catch((error) => {
    // A host at a terminal reads the error there. A wrong token can be reported only once it has been corrected.
    if (process.stdout.isTTY || error?.message === WRONG_TOKEN_ADVICE) record.end();
    throw error;
  });
}

async function serve(
  settings: BotSettings,
  log: Logger,
  signal: AbortSignal,
  alerts: OwnerAlerts,
  pools: TaskPools,
): Promise<void> {
  const { shardCount, shards = range(shardCount), redisUrl, dataDir, allowedServers } = settings;
  const access = { token: settings.discordToken, apiUrl: settings.discordApiUrl };
  const stopped = once(signal, 'abort').then(() => null);
  let store: Store | undefined;
  let discord: DiscordAdapter | undefined;
  const liveShards = () => discord?.liveShards() ?? [];
  const api = new ApiHealth(access, log);
  const { count, close: closeMonitor } = await startMonitor(settings, log, {
    store: () => store?.ping() ?? false,
    gateway: () => liveShards().length === shards.length,
    api: () => api.isUp,
  });

  // Both are checked at once, so that one start reports both a wrong token and a missing Redis.
  let onInterruption = () => {};
  const opening = openGuardedStore({ ...settings, log, signal }, () => onInterruption()).then((opened) => {
    store = opened;
  });
  const ready = await Promise.race([Promise.all([waitForDiscord(access, log, signal), opening]), stopped]);
  const close = () => Promise.all([store?.close(), closeMonitor()]);
  if (!ready || !store) return void (await close());
  const [application] = ready;
  log.info({ invite: inviteLink(application.id) }, `Signed in as ${application.name}.`);

  discord = new DiscordAdapter({
    access,
    application,
    sharding: { shardCount, shards },
    log,
    onChannelDeleted: (serverId, channelId) => app.noteDeletedChannel(serverId, channelId),
    welcome: (joining) => app.welcome(joining),
    onNoServers: () => printInvitation(application),
    count(outcome) {
      count(`interaction_${outcome}`);
      if (outcome === 'unacknowledged') app.noteUnansweredPress();
    },
  });
  const { messenger, directory } = discord;
  const admission = await openAdmission({ store, directory, allowedServers, log, signal });
  if (!admission) return void (await close());
  const app = createApp({
    ...{ store, messenger, log, admission, count, pools },
    shards: { shardCount, liveShards, checkApi: () => api.check() },
    isOnlyProcess: !redisUrl,
    isInServer: discord.isInServer.bind(discord),
  });
  onInterruption = app.noteStoreFailure;
  app.start();
  const onTried = alerts.check.bind(alerts, store);
  const stopBackups = keepDailyBackups({ store, dataDir, redisUrl, log, onTried });
  const serving = discord.serve(app.requestHandler, signal);
  const fatalAdvice = await Promise.race([serving, stopped.then(() => within(REPLIES_GRACE, serving))]);

  // Stopping the app also ends any reply's wait for a store that is down.
  const finished = await within(DELIVERIES_GRACE, Promise.all([app.stop(), serving, stopBackups()]));
  if (!finished) log.warn('Some work did not finish in time. It is delivered after the next start.');
  await close();
  if (fatalAdvice) throw new Failure(fatalAdvice);
  log.info('Stopped.');
}
