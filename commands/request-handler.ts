import type { Logger } from 'pino';
import { LIMITS, type Message } from '../src/chat/message.js';
import type { CommandInput, Request, RequestHandler } from '../src/chat/request.js';
import { StoreDown } from '../src/store/store.js';
import { readProfile } from '../src/tables/players/profile.js';
import { Unreadable } from '../src/tables/stored.js';
import type { MessageId } from '../src/text/message-id.js';
import { languageOf, translator } from '../src/text/translate.js';
import { clip } from '../src/text/user-text.js';
import { commandsOf, definitionOf } from './definitions.js';
import { answerPress } from './presses.js';
import { missingToPost, say } from './shared/command.js';
import type { Context, Services } from './shared/context.js';
import { type Pace, Throttle } from './shared/throttle.js';
import { lackingLine, lines } from './shared/words.js';
import { withinLimits } from './within-limits.js';

export interface RequestHandlerOptions extends Services {
  readonly log: Logger;
  readonly pace: Pace;
  count(event: 'request_failed' | 'request_throttled'): void;
}

/** Takes requests from any front end to the commands, and turns every failure into a sentence. */
export function createRequestHandler(options: RequestHandlerOptions): RequestHandler {
  const { store, log, count } = options;
  const commands = commandsOf(options.gameModules);
  const requests = new Throttle(options.pace);
  const keystrokes = new Throttle(options.pace);

  const isServed = ({ place }: Request) => !place || options.serves(place.serverId);

  function subcommandOf({ command, subcommand }: CommandInput) {
    return commands.find(({ name }) => name === command)?.subcommands.find(({ name }) => name === subcommand);
  }

  async function contextOf(request: Request, progress = { committed: false }): Promise<Context> {
    const profile = await readProfile(store, request.user.id);
    return {
      ...options,
      request,
      progress,
      profile,
      t: translator(profile.language ?? languageOf(request.locale)),
    };
  }

  async function route(context: Context): Promise<Message> {
    const { input } = context.request;
    if (input.kind === 'control') return answerPress(context, input);
    return subcommandOf(input)?.run(context, input.options) ?? say(context, 'request-unknown-control');
  }

  function excuseFor(error: unknown, committed: boolean): MessageId {
    count('request_failed');
    if (!(error instanceof StoreDown)) log.error({ err: error }, 'A request failed');
    if (committed) return 'request-saved-only';
    if (error instanceof StoreDown) return error.uncertain ? 'request-maybe-saved' : 'request-not-saved';
    return error instanceof Unreadable ? `request-unreadable-${error.reason}` : 'request-fault';
  }

  return {
    commands: commands.map(definitionOf),

    async answer(request) {
      let t = translator(languageOf(request.locale));
      if (!isServed(request)) return { text: t('request-server-not-served') };
      if (!requests.admits(request.user.id)) {
        count('request_throttled');
        return { text: t('request-too-fast') };
      }
      const progress = { committed: false };
      try {
        const context = await contextOf(request, progress);
        t = context.t;
        return withinLimits(withWarning(context, await route(context)));
      } catch (error) {
        return { text: t(excuseFor(error, progress.committed)) };
      }
    },

    async suggest(request, focused) {
      if (!isServed(request) || !keystrokes.admits(request.user.id)) return [];
      try {
        const found = await subcommandOf(request.input)?.suggest?.(
          await contextOf(request),
          focused,
          request.input.options,
        );
        return (found ?? [])
          .slice(0, LIMITS.options)
          .map(({ name, value }) => ({ name: clip(name, LIMITS.option), value }));
      } catch (error) {
        excuseFor(error, false);
        return [];
      }
    },
  };
}

/** A private reply gets through where the channel's messages do not, so it is the place to say why. */
function withWarning(context: Context, reply: Message): Message {
  const lacking = missingToPost(context.request);
  const warning = lacking.length > 0 && lackingLine(lacking, context.t);
  return warning && !reply.text.includes(warning)
    ? { ...reply, text: lines(`⚠️ ${warning}`, reply.text) }
    : reply;
}
