import type { Message } from '../chat/message.js';
import type { CommandInput, ControlInput, Request, RequestHandler } from '../chat/request.js';
import { ok, type Result, refuse } from '../result.js';
import { languageOf, type Translate, translator } from '../text/translate.js';
import { parse, slashesOf, spell } from './command-parser.js';
import { complete } from './completion.js';
import { nextId } from './ids.js';
import type { Calls, Setup } from './protocol.js';
import { BOUNDS, isDirect, type Room, type Rooms, seenBy } from './channels.js';
import { screenOf } from './screen.js';
import { directIdOf, MODERATOR, type Seats } from './seats.js';
import { wordsIn } from './page-texts.js';

const SERVER_ID = '300000000000000001';

/** A button on the first screen: a click sends its commands in a fresh channel. */
export interface Variant {
  label(t: Translate): string;
  channelName(t: Translate): string;
  readonly commands: readonly CommandInput[];
}

/** A game on the first screen. */
export interface Offer {
  title(t: Translate): string;
  description(t: Translate): string;
  /** A PNG. */
  picture(t: Translate): Promise<Uint8Array>;
  /** Opens a table, for those who would sooner type. */
  readonly command: CommandInput;
  readonly variants: readonly Variant[];
}

export interface Parts {
  readonly requestHandler: RequestHandler;
  readonly rooms: Rooms;
  readonly seats: Seats;
  readonly offers: readonly Offer[];
}

export type Handlers = {
  readonly [Name in keyof Calls]: (input: Calls[Name]['in']) => Promise<Result<Calls[Name]['out']>>;
};

export function setupOf({ offers }: Parts, locale: string): Setup {
  const t = translator(languageOf(locale));
  return {
    locale,
    words: wordsIn(t),
    offers: offers.map((offer) => ({
      title: offer.title(t),
      description: offer.description(t),
      command: spell(offer.command),
      variants: offer.variants.map((variant) => variant.label(t)),
    })),
  };
}

/** Turns what is done on the page into requests to the desk, as Discord's client and servers would. */
export function handlersOf(parts: Parts, locale: string): Handlers {
  const { requestHandler, rooms, seats, offers } = parts;
  const t = translator(languageOf(locale));
  const slashes = slashesOf(requestHandler.commands);
  const people = seats.everyone(t);
  const gone = refuse('playground-gone');

  function roomFor({ seat, room: id }: { seat: number; room: string }): Room | undefined {
    const room = rooms.find(id);
    return room && (!isDirect(room) || id === directIdOf(seat)) ? room : undefined;
  }

  function requestOf<Input extends CommandInput | ControlInput>(
    seat: number,
    room: Room,
    input: Input,
  ): Request<Input> {
    const place = {
      serverId: SERVER_ID,
      serverName: t('playground-server'),
      channelId: room.id,
      channelName: room.name,
    };
    return {
      id: nextId(),
      user: seats.person(seat, t),
      locale,
      place: isDirect(room) ? null : place,
      inThread: room.parent !== null,
      isModerator: seat === MODERATOR && !isDirect(room),
      lacking: [],
      input,
    };
  }

  /** The channel may have been deleted while the desk was answering. */
  function reply(seat: number, room: Room, answer: Message, command?: string): Result<{ message: string }> {
    return rooms.find(room.id) ? ok({ message: rooms.add(room, answer, { onlyFor: seat, command }) }) : gone;
  }

  return {
    screen: async (input) => ok(screenOf(parts, input, t)),

    async complete(input) {
      const room = roomFor(input);
      if (!room) return gone;
      const suggest = (typed: CommandInput, focused: string) =>
        requestHandler.suggest(requestOf(input.seat, room, typed), focused);
      return ok(await complete(input.line, { slashes, people, language: t.language, suggest }));
    },

    async command(input) {
      const room = roomFor(input);
      if (!room) return gone;
      const parsed = parse(input.line, slashes, people);
      if (!parsed.ok) return parsed;
      const answer = await requestHandler.answer(requestOf(input.seat, room, parsed.value));
      return reply(input.seat, room, answer, spell(parsed.value));
    },

    async press({ message: id, control, value, ...input }) {
      const room = roomFor(input);
      const pressed = () => room && seenBy(room, input.seat).find((message) => message.id === id);
      if (!room || !pressed()) return gone;
      const answer = await requestHandler.answer(
        requestOf(input.seat, room, { kind: 'control', id: control, value }),
      );
      const source = pressed();
      if (source?.onlyFor === undefined || !rooms.find(room.id)) return reply(input.seat, room, answer);
      rooms.replace(room, source, answer);
      return ok({ message: id });
    },

    async dismiss(input) {
      const room = roomFor(input);
      const message = room?.messages.find(
        ({ id, onlyFor }) => id === input.message && onlyFor === input.seat,
      );
      if (!room || !message) return gone;
      rooms.remove(room, message);
      return ok(null);
    },

    async rename({ seat, name }) {
      seats.rename(seat, name);
      rooms.emit('change');
      return ok(null);
    },

    async 'open-channel'({ seat, start }) {
      const variant = start && offers[start.offer]?.variants[start.variant];
      if (start && !variant) return gone;
      const room = rooms.open(variant?.channelName(t) ?? t('playground-channel-name'), null);
      if (!room) return refuse('playground-too-many-channels', { limit: BOUNDS.channels });
      for (const input of variant?.commands ?? []) {
        const answer = await requestHandler.answer(requestOf(seat, room, input));
        // The earlier replies are about a lobby that the last command has already closed.
        if (input === variant?.commands.at(-1)) reply(seat, room, answer, spell(input));
      }
      return ok({ channel: room.id });
    },

    async 'delete-channel'({ channel }) {
      rooms.delete(channel);
      return ok(null);
    },
  };
}
