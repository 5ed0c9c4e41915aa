import type { Message } from '../chat/message.js';
import type { CommandInput, ControlInput, Request, RequestHandler } from '../chat/request.js';
import { ok, type Result, refuse } from '../result.js';
import { translator } from '../text/translate.js';
import { type Channel, type Channels, isDm, messagesVisibleTo, STORAGE_LIMITS } from './channels.js';
import { formatCommand, parseCommand, slashCommandsOf } from './command-parser.js';
import { complete } from './completion.js';
import type { FeaturedGame } from './featured-game.js';
import { nextId } from './ids.js';
import type { Endpoints } from './protocol.js';
import { screenOf } from './screen.js';
import { dmChannelIdOf, MODERATOR_SEAT, type Seats } from './seats.js';

const SERVER_ID = '300000000000000001';

export interface PlaygroundOptions {
  readonly requestHandler: RequestHandler;
  readonly channels: Channels;
  readonly seats: Seats;
  readonly featuredGames: readonly FeaturedGame[];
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
  const directory = {
    people: seats.everyone(t),
    channels: channels
      .list()
      .flatMap(({ id, name, parent }) => (parent === null ? [{ channelId: id, channelName: name }] : [])),
  };
  const gone = refuse('playground-gone');

  function channelFor({ seat, room: id }: { seat: number; room: string }): Channel | undefined {
    const channel = channels.find(id);
    return channel && (!isDm(channel) || id === dmChannelIdOf(seat)) ? channel : undefined;
  }

  function requestOf<Input extends CommandInput | ControlInput>(
    seat: number,
    channel: Channel,
    input: Input,
  ): Request<Input> {
    const place = {
      serverId: SERVER_ID,
      serverName: t('playground-server'),
      channelId: channel.id,
      channelName: channel.name,
      ...(channel.parent !== null && { thread: { parentId: channel.parent, isPrivate: false } }),
    };
    const isModerator = seat === MODERATOR_SEAT && !isDm(channel);
    return {
      id: nextId(),
      user: seats.person(seat, t),
      locale,
      place: isDm(channel) ? { serverId: null, channelId: channel.id } : place,
      channelKind: channel.parent === null ? 'text' : 'thread',
      isModerator,
      member: isDm(channel) ? undefined : { roleIds: [], managesServer: isModerator, isAdministrator: false },
      lacking: [],
      input,
    };
  }

  /** Adds a private reply, unless the channel was deleted while the request was being handled. */
  function reply(seat: number, channel: Channel, answer: Message, command?: string) {
    if (!channels.find(channel.id)) return gone;
    return ok({ message: channels.add(channel, answer, { onlyFor: seat, command }) });
  }

  return {
    screen: async (input) => ok(screenOf(options, input, t)),

    async complete(input) {
      const channel = channelFor(input);
      if (!channel) return gone;
      const suggest = (typed: CommandInput, focused: string) =>
        requestHandler.suggest(requestOf(input.seat, channel, typed), focused);
      return ok(await complete(input.line, { slashCommands, directory, language: t.language, suggest }));
    },

    async command(input) {
      const channel = channelFor(input);
      if (!channel) return gone;
      const parsed = parseCommand(input.line, slashCommands, directory);
      if (!parsed.ok) return parsed;
      const answer = await requestHandler.answer(requestOf(input.seat, channel, parsed.value));
      return reply(input.seat, channel, answer, formatCommand(parsed.value));
    },

    async press({ message: id, control, value, ...input }) {
      const channel = channelFor(input);
      const pressed = () =>
        channel && messagesVisibleTo(channel, input.seat).find((message) => message.id === id);
      if (!channel || !pressed()) return gone;
      const answer = await requestHandler.answer(
        requestOf(input.seat, channel, { kind: 'control', id: control, value }),
      );
      const source = pressed();
      if (source?.onlyFor === undefined || !channels.find(channel.id))
        return reply(input.seat, channel, answer);
      channels.replace(channel, source, answer);
      return ok({ message: id });
    },

    async dismiss(input) {
      const channel = channelFor(input);
      const message = channel?.messages.find(
        ({ id, onlyFor }) => id === input.message && onlyFor === input.seat,
      );
      if (!channel || !message) return gone;
      channels.remove(channel, message);
      return ok(null);
    },

    async rename({ seat, name }) {
      seats.rename(seat, name);
      channels.emit('change');
      return ok(null);
    },

    async 'open-channel'({ seat, start }) {
      const preset = start && featuredGames[start.offer]?.presets[start.variant];
      if (start && !preset) return gone;
      const channel = channels.open(preset?.channelName(t) ?? t('playground-channel-name'), null);
      if (!channel) return refuse('playground-too-many-channels', { limit: STORAGE_LIMITS.channels });
      for (const input of preset?.commands ?? []) {
        const answer = await requestHandler.answer(requestOf(seat, channel, input));
        // Only the last reply is shown. The others describe a lobby, and the game has now started.
        if (input === preset?.commands.at(-1)) reply(seat, channel, answer, formatCommand(input));
      }
      return ok({ channel: channel.id });
    },

    async 'delete-channel'({ channel }) {
      channels.delete(channel);
      return ok(null);
    },
  };
}
