import type { Logger } from 'pino';
import type { Reply } from '../../src/chat/form.js';
import { isForm } from '../../src/chat/form.js';
import { formWithinLimits, LIMITS, withinLimits } from '../../src/chat/limits.js';
import { channelMention } from '../../src/chat/markup.js';
import { flatten, type Message, message, withFirstLine } from '../../src/chat/message.js';
import type {
  CommandInput,
  ControlInput,
  FormInput,
  Request,
  RequestHandler,
} from '../../src/chat/request.js';
import type { MessageId } from '../../src/result.js';
import { StoreDown } from '../../src/store/store.js';
import { Unreadable } from '../../src/store/stored-kind.js';
import type { PersonActor } from '../../src/tables/actors.js';
import type { ReadCache } from '../../src/tables/read-cache.js';
import { type Language, languageOf, translator } from '../../src/text/translate.js';
import { clip, escapeMarkdown } from '../../src/text/user-text.js';
import { missingToPost, subcommandsOf, textReply } from '../shared/command.js';
import type { Context, Services } from '../shared/context.js';
import { openerOf } from '../shared/forms.js';
import { lackingLine } from '../shared/words.js';
import { ControlRouter } from './control-router.js';
import { commandsOf, definitionOf } from './definitions.js';
import { OnePerUser } from './one-per-user.js';
import { type RateLimit, Throttle } from './throttle.js';

export interface RequestHandlerOptions {
  readonly services: Services;
  readonly log: Logger;
  readonly rateLimit: RateLimit;
  /** Whom to ask to have a server served. */
  readonly hostName?: string | undefined;
  count(event: 'request_failed' | 'request_throttled'): void;
  newReadCache(): ReadCache;
  onStoreDown(): void;
}

function actorOf({ user: person, isModerator, member, place }: Request, language: Language): PersonActor {
  const who = { person, language, serverId: place.serverId, managesServer: member?.managesServer };
  return isModerator ? { ...who, role: 'moderator', channelId: place.channelId } : { ...who, role: 'player' };
}

/** Passes requests from any front end to the commands, and turns every failure into a sentence. */
export function createRequestHandler(options: RequestHandlerOptions): RequestHandler {
  const { services, log, count } = options;
  const commands = commandsOf(services.gameModules);
  const features = commands.flatMap((command) => command.features);
  const offers = features.flatMap((feature) => feature.offers ?? []);
  const router = new ControlRouter(features);
  const requests = new Throttle(options.rateLimit);
  const keystrokes = new Throttle(options.rateLimit);
  const slowTasks = new OnePerUser();

  function subcommandOf({ command, subcommand }: CommandInput) {
    const found = commands.find(({ name }) => name === command);
    return found && subcommandsOf(found).find(({ name }) => name === subcommand);
  }

  async function contextOf(
    request: Request,
    progress: Context['progress'] = { committed: false },
  ): Promise<Context> {
    const reads = options.newReadCache();
    const profile = await reads.profile(request.user.id);
    const t = translator(profile.language ?? languageOf(request.locale));
    return {
      ...services,
      request,
      actor: actorOf(request, t.language),
      profile,
      reads,
      offers,
      slowTasks,
      progress,
      gamesMet: new Set(),
      t,
    };
  }

  function run(context: Context, input: CommandInput): Promise<Message> | undefined {
    const runnable = input.subcommand
      ? subcommandOf(input)
      : commands.find(({ name }) => name === input.command);
    return runnable?.run?.(context, input.options);
  }

  function press(context: Context, input: ControlInput | FormInput): Promise<Reply> | null {
    const found = router.find(input.kind === 'form' ? openerOf(input.id) : input.id);
    const fits = found && (input.kind === 'control' || found.control.opensForm);
    return fits ? found.control.answer(context, found.parts) : null;
  }

  async function route(context: Context): Promise<Reply> {
    const { input } = context.request;
    const reply = input.kind === 'command' ? run(context, input) : press(context, input);
    return reply ?? textReply(context, 'request-unknown-control');
  }

  /** Logs and counts a failure, and gives what to tell the user. */
  function reportFailure(error: unknown, committed: boolean): MessageId {
    count('request_failed');
    if (error instanceof StoreDown) options.onStoreDown();
    else log.error({ err: error }, 'A request failed');
    if (committed) return 'request-saved-only';
    if (error instanceof StoreDown) return error.uncertain ? 'request-maybe-saved' : 'request-not-saved';
    return error instanceof Unreadable ? `request-unreadable-${error.reason}` : 'request-fault';
  }

  async function respond(request: Request): Promise<Reply> {
    let t = translator(languageOf(request.locale));
    if (!requests.allows(request.user.id)) {
      count('request_throttled');
      return message(t('request-too-fast'));
    }
    const progress = { committed: false };
    try {
      const context = await contextOf(request, progress);
      t = context.t;
      if (request.inviteLink) return message(t('request-bot-not-added', { link: request.inviteLink }));
      if (request.place.serverId !== null && !(await services.serves(request.place))) {
        const host = escapeMarkdown(options.hostName ?? '');
        return message(t('request-ask-host', { host, server: request.place.serverId }));
      }
      const reply = await route(context);
      if (isForm(reply)) return formWithinLimits(reply);
      const [game] = context.gamesMet.size === 1 ? context.gamesMet : [];
      return withinLimits({ game, ...(await withPermissionWarning(context, reply)), language: t.language });
    } catch (error) {
      return message(t(reportFailure(error, progress.committed)));
    }
  }

  return {
    commands: commands.map(definitionOf),

    openForm(request) {
      const { input } = request;
      return input.kind === 'control' && router.find(input.id)?.control.opensForm ? respond(request) : null;
    },

    async answer(request) {
      const reply = await respond(request);
      // It is too late to show a form, because the request has been acknowledged.
      return isForm(reply) ? message(translator(request.locale)('form-out-of-date')) : reply;
    },

    async suggest(request, focused) {
      if (request.inviteLink || !keystrokes.allows(request.user.id)) return [];
      try {
        if (!(await services.serves(request.place))) return [];
        const context = await contextOf(request);
        const found = await subcommandOf(request.input)?.suggest?.(context, focused, request.input.options);
        return (found ?? [])
          .slice(0, LIMITS.options)
          .map(({ name, value }) => ({ name: clip(name, LIMITS.option), value }));
      } catch (error) {
        reportFailure(error, false);
        return [];
      }
    },
  };
}

/** Finding out takes requests to Discord, so it is done only for a request that has opened a table here. */
async function reopeningWarning({ request: { place }, progress, messenger, t }: Context) {
  const hasOpened = progress.opened?.place.channelId === place.channelId;
  if (!hasOpened || !place.thread || (await messenger.threads?.mayReopen(place)) !== false) return null;
  return t('thread-cannot-reopen', { channel: channelMention(place.thread.parentId) });
}

/** A private reply gets through even if the bot cannot post in the channel, so it is the place to say why. */
async function withPermissionWarning(context: Context, reply: Message): Promise<Message> {
  const lacking = missingToPost(context.request);
  const warning = lacking.length > 0 ? lackingLine(lacking, context.t) : await reopeningWarning(context);
  return warning && !flatten(reply).text.includes(warning) ? withFirstLine(`⚠️ ${warning}`, reply) : reply;
}
