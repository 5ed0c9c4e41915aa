import type { Joining } from '../chat/directory.js';
import { isForm } from '../chat/form.js';
import type { Message } from '../chat/message.js';
import type { CommandInput, Request, RequestHandler } from '../chat/request.js';
import { ok, type Result, refuse } from '../result.js';
import { translator } from '../text/translate.js';
import { type Channels, isDm, messagesVisibleTo, STORAGE_LIMITS } from './channels.js';
import { formatCommand, parseCommand, slashCommandsOf, typedForm } from './command-parser.js';
import { complete, textIn } from './completion.js';
import type { FeaturedGame } from './featured-game.js';
import { formValuesOf, shownFormOf } from './forms.js';
import type { Endpoints, InChannel } from './protocol.js';
import { type Asker, directoryOf, requestOf, serverPlaceOf } from './requests.js';
import { screenOf } from './screen.js';
import { dmChannelIdOf, type Seats } from './seats.js';
import { serverIdOf } from './servers.js';

export interface PlaygroundOptions {
  readonly requestHandler: RequestHandler;
  readonly channels: Channels;
  readonly seats: Seats;
  readonly featuredGames: readonly FeaturedGame[];
  welcome(joining: Joining): Promise<boolean>;
  noteDeletedChannel(serverId: string, channelId: string): Promise<void>;
}

type Handlers = {
  readonly [Name in keyof Endpoints]: (
    input: Endpoints[Name]['in'],
  ) => Promise<Result<Endpoints[Name]['out']>>;
};

/** Turns the page's API calls into requests for the `RequestHandler`, as Discord would. */
export function handlersOf(options: PlaygroundOptions, locale: string): Handlers {
  const { requestHandler, channels, seats, featuredGames } = options;
  const t = translator(locale);
  const slashCommands = slashCommandsOf(requestHandler.commands);
  const gone = refuse('playground-gone');
  const tooManyChannels = refuse('playground-too-many-channels', { limit: STORAGE_LIMITS.channels });

  const directoryFor = (asker: Asker) => directoryOf(seats, channels, asker);
  const ask = (asker: Asker, input: Request['input']) =>
    requestHandler.answer(requestOf(seats, asker, input));
  const find = ({ channel, seat }: Asker, messageId: string) =>
    messagesVisibleTo(channel, seat).find(({ id }) => id === messageId);

  /** Refuses a call from a channel that is deleted, or that is another seat's DM. */
  function inChannel<In extends InChannel, Out>(handle: (asker: Asker, input: In) => Promise<Result<Out>>) {
    return async (input: In): Promise<Result<Out>> => {
      const { seat, room } = input;
      const channel = channels.find(room);
      if (!channel || (isDm(channel) && room !== dmChannelIdOf(seat))) return gone;
      return handle({ seat, channel, locale, t }, input);
    };
  }

  /** Adds a private reply, unless the channel was deleted while the request was being handled. */
  function reply({ seat, channel }: Asker, answer: Message, command?: string) {
    if (!channels.find(channel.id)) return gone;
    return ok({ message: channels.add(channel, answer, { onlyFor: seat, command }) });
  }

  /** The answer takes the place of a private message. A public one stays, and gets a reply. */
  function replyTo(asker: Asker, messageId: string, answer: Message) {
    const source = find(asker, messageId);
    if (source?.onlyFor === undefined || !channels.find(asker.channel.id)) return reply(asker, answer);
    channels.replace(asker.channel, source, answer);
    return ok({ message: messageId });
  }

  async function addToServer() {
    const channel = channels.openServer(t('playground-system-channel'));
    if (!channel) return tooManyChannels;
    await options.welcome({ place: serverPlaceOf(channel, t), locale, id: channel.id });
    return ok({ channel: channel.id });
  }

  return {
    screen: async (input) => ok(screenOf({ channels, seats, slashCommands }, input, t)),

    complete: inChannel(async (asker, { line }) => {
      const suggest = (typed: CommandInput, focused: string) =>
        requestHandler.suggest(requestOf(seats, asker, typed), focused);
      const directory = directoryFor(asker);
      return ok(await complete(line, { slashCommands, directory, language: t.language, suggest }));
    }),

    command: inChannel(async (asker, { line }) => {
      const parsed = parseCommand(line, slashCommands, directoryFor(asker));
      return parsed.ok ? reply(asker, await ask(asker, parsed.value), formatCommand(parsed.value)) : parsed;
    }),

    'member-command': inChannel(async (asker, { command, member }) => {
      const label = requestHandler.commands.find(({ name }) => name === command)?.menuLabel;
      const player = seats.members(t).find(({ id }) => id === member);
      if (!label || !player || isDm(asker.channel)) return gone;
      const answer = await ask(asker, { kind: 'command', command, subcommand: '', options: { player } });
      return reply(asker, answer, `${textIn(label, t.language)} ${typedForm(player)}`);
    }),

    press: inChannel(async (asker, { message, control, value }): ReturnType<Handlers['press']> => {
      if (!find(asker, message)) return gone;
      const request = requestOf(seats, asker, { kind: 'control' as const, id: control, value });
      const answer = await (requestHandler.openForm(request) ?? requestHandler.answer(request));
      if (isForm(answer)) return ok({ form: shownFormOf(answer, directoryFor(asker)) });
      return replyTo(asker, message, answer);
    }),

    submit: inChannel(async (asker, { message, form, answers }) => {
      const values = formValuesOf(answers, directoryFor(asker));
      if (!values.ok) return values;
      return replyTo(asker, message, await ask(asker, { kind: 'form', id: form, values: values.value }));
    }),

    dismiss: inChannel(async (asker, input) => {
      const message = find(asker, input.message);
      if (message?.onlyFor === undefined) return gone;
      channels.remove(asker.channel, message);
      return ok(null);
    }),

    async rename({ seat, name }) {
      seats.rename(seat, name);
      channels.emit('change');
      return ok(null);
    },

    async arrive() {
      const listed = channels.list();
      if (listed.length === 0) return addToServer();
      return ok({ channel: listed.find(({ isSystem }) => isSystem)?.id ?? null });
    },

    'add-to-server': addToServer,

    async 'open-channel'({ seat, server, start }) {
      const preset = start && featuredGames[start.offer]?.presets[start.variant];
      if (start && !preset) return gone;
      const channel = channels.open(preset?.channelName(t) ?? t('playground-channel-name'), null, server);
      if (!channel) return tooManyChannels;
      const asker = { seat, channel, locale, t };
      for (const input of preset?.commands ?? []) {
        const answer = await ask(asker, input);
        // Only the last reply is shown. The others describe a lobby, and the game has now started.
        if (input === preset?.commands.at(-1)) reply(asker, answer, formatCommand(input));
      }
      return ok({ channel: channel.id });
    },

    async 'delete-channel'({ channel }) {
      for (const { server, id } of channels.delete(channel))
        await options.noteDeletedChannel(serverIdOf(server), id);
      return ok(null);
    },
  };
}
