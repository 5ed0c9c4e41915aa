// Parts that several kinds of stored value share.
import { z } from 'zod';
import type { Place } from '../../chat/request.js';
import type { TableGame } from '../../games/game.js';
import type { MessageId, Phrase } from '../../result.js';
import { isMessageId } from '../../text/translate.js';

export const messageIdSchema = z.custom<MessageId>((code) => typeof code === 'string' && isMessageId(code));

export const phraseSchema: z.ZodType<Phrase> = z.object({
  code: messageIdSchema,
  get args() {
    return z.record(z.string(), z.union([z.string(), z.number(), phraseSchema])).optional();
  },
});

export const personSchema = z.object({ id: z.string(), name: z.string(), handle: z.string() });

export const serverPlaceSchema = z.object({
  serverId: z.string(),
  serverName: z.string(),
  channelId: z.string(),
  channelName: z.string(),
  thread: z.object({ parentId: z.string(), isPrivate: z.boolean() }).optional(),
});

export const placeSchema: z.ZodType<Place> = z.union([
  serverPlaceSchema,
  z.object({ serverId: z.null(), channelId: z.string() }),
]);

/** For a kind whose schema includes a game's own schemas. It is built once for each game. */
export function perGame<T>(build: (game: TableGame) => T): (game: TableGame) => T {
  const built = new WeakMap<TableGame, T>();
  return (game) => {
    const kind = built.get(game) ?? build(game);
    built.set(game, kind);
    return kind;
  };
}
