import type { REST } from '@discordjs/rest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { commandsOf } from '../../commands/requests/definitions.js';
import { hasNoStoreYet, withStore } from '../app/with-store.js';
import { DiscordDirectory } from '../discord/directory.js';
import { readCommands } from '../discord/reading.js';
import { createRest } from '../discord/rest/rest.js';
import { explain, Failure } from '../failure.js';
import { admissionOf, firstServersOf, readFirstServers } from '../servers/admission.js';
import type { Settings } from '../settings/settings.js';
import { type Language, type Translate, translator } from '../text/translate.js';
import { REPORT_IT, requestAdvice } from './advice.js';
import type { Bot } from './application.js';
import { type Channel, findChannel } from './channel.js';
import { cleanUp } from './clean-up.js';
import { interruption } from './interruption.js';
import { Listener } from './listener.js';
import { messageChecks } from './message-checks.js';
import { pressChecks } from './press-checks.js';
import type { Finding, Report } from './report.js';
import { makeSamples } from './samples.js';
import { Sender } from './sender.js';

interface LiveCheckOptions {
  readonly report: Report;
  readonly settings: Settings;
  readonly bot: Bot;
  readonly channelId: string;
  readonly wait: boolean;
  readonly language: Language;
}

/** What the checks in one channel share. */
export interface LiveRun {
  readonly bot: Bot;
  readonly rest: REST;
  readonly channel: Channel;
  readonly sender: Sender;
  readonly listener: Listener;
  readonly stop: AbortSignal;
  readonly t: Translate;
}

/** A store that cannot be read counts as empty here, because the store's own check reports it. */
async function isRefused({ settings, bot }: LiveCheckOptions, rest: REST, serverId: string) {
  const rules = {
    directory: new DiscordDirectory(rest, bot.hostName),
    allowedServers: settings.allowedServers,
  };
  const stored = hasNoStoreYet(settings)
    ? null
    : await withStore(settings, ({ store }) => readFirstServers(store)).catch(() => null);
  const first = stored ?? firstServersOf([serverId], settings.allowedServers);
  return (await admissionOf(rules, first).verdictOn(serverId)) === 'refused';
}

async function checkChannel(options: LiveCheckOptions, rest: REST): Promise<Channel> {
  const { report, channelId } = options;
  const channel = await findChannel(rest, channelId);
  const { serverId, channelName } = channel.place;
  if (await isRefused(options, rest, serverId))
    throw new Failure(`The bot does not serve this channel's server. Add ${serverId} to ALLOWED_SERVERS.`);
  report.pass('Channel', `#${channelName} is ${channel.kindName}.`);
  return channel;
}

/** The check registers nothing, because that would change the commands of a running bot of another version. */
async function checkCommands(rest: REST, applicationId: string): Promise<Finding> {
  const registered = await readCommands(rest, applicationId).catch((error) => {
    throw new Failure(requestAdvice(error));
  });
  const commands = commandsOf(GAME_MODULES);
  const missing = commands.filter(({ name }) => !registered.some((each) => each.name === name));
  const listOf = (some: typeof commands) =>
    some.map(({ name, isInAppsMenu }) => (isInAppsMenu ? name : `/${name}`)).join(', ');
  if (missing.length === 0) return { pass: `Discord lists ${listOf(commands)}.` };
  return {
    warn: `Discord does not list ${listOf(missing)}. The bot registers its commands when it starts.`,
  };
}

/** Makes each kind of request for real in one channel, and then removes what it posted. */
export async function liveCheck(options: LiveCheckOptions): Promise<void> {
  const { report, settings, bot, wait, language } = options;
  const { access, botId } = bot;
  const rest = createRest(access);
  const channel = await report.check('Channel', () => checkChannel(options, rest));
  if (!channel) return;

  const { place } = channel;
  const stop = interruption();
  const sender = new Sender(bot);
  const listener = new Listener(access, place.serverId, settings.shardCount, stop);
  const run = { bot, rest, channel, sender, listener, stop, t: translator(language) };
  const samples = await makeSamples(place, botId, language).catch((error) => {
    report.fail('Samples', `They could not be made, so nothing is posted (${explain(error)}). ${REPORT_IT}`);
    return null;
  });
  const checks: Record<string, () => Promise<Finding>> = {
    Commands: () => checkCommands(rest, bot.id),
    Gateway: () => listener.connect(),
    ...(samples && { ...messageChecks(run, samples), ...pressChecks(run, samples.panel, wait) }),
  };
  for (const [name, check] of Object.entries(checks)) {
    if (!stop.aborted) await report.check(name, async () => report.add(name, await check()));
  }
  if (stop.aborted) report.fail('Live check', 'It was interrupted before its end.');
  await Promise.all([cleanUp(report, rest, sender, place), listener.close()]);
}
