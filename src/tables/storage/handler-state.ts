import { z } from 'zod';
import type { TableGame } from '../../games/game.js';
import { StoredKind } from '../../store/stored-kind.js';
import { failureSchema } from '../../worker/retries.js';
import {
  blockageSchema,
  channelEventSchema,
  entrySchema,
  type OutboxEntry,
  tableEventSchema,
  turnOpenedSchema,
} from '../events.js';
import type { Table } from '../table.js';
import { STATE_MIGRATIONS } from './delivery-migrations.js';
import { tableNames } from './keys.js';
import { perGame } from './schemas.js';

/** A lobby's message, and the revision of the table that it shows. */
const lobbyMessageSchema = z.object({ messageId: z.string(), revision: z.int() });

/** The turn messages that have not been shrunk, oldest first, each with the turns that it tells of. */
const turnMessagesSchema = z.array(
  z.object({ messageId: z.string(), from: z.int(), to: z.int(), postedAt: z.number().default(0) }),
);

const recipientSchema = z.object({
  directId: z.string().optional(),
  /** When a DM was last refused. If it is set, the player has been told how to open their DMs. */
  closedAt: z.number().optional(),
  /** The hand's message, and a digest of what it is known to show. */
  handMessageId: z.string().optional(),
  hand: z.string().optional(),
  /** The id of a hand's message that could not be edited. The next one's nonce is made from it. */
  lostHandId: z.string().optional(),
  turnMessages: turnMessagesSchema.optional(),
  /** Of the `channel` handler: the last message about this player's absence, and the turn in which it was posted. */
  absence: z.object({ messageId: z.string(), turn: z.int() }).optional(),
  /** The id of the entry whose turn or result was last sent. */
  calledFor: z.string().optional(),
  lobby: lobbyMessageSchema.optional(),
  /** When a message was last kept silent for this player's quiet hours. */
  hushedAt: z.number().optional(),
});

function stateSchema(game: TableGame) {
  const entry = entrySchema(channelEventSchema(game));
  return z.object({
    /** By handler name: the id of the last entry that it has handled, while that is still in the outbox. */
    handled: z.record(z.string(), z.string()).default(() => ({})),
    /** By lane name, for the lanes that are failing. */
    failures: z.record(z.string(), failureSchema).default(() => ({})),
    /** By lane name, for the lanes that have put off an edit. `tries` counts its failures in a row. */
    deferrals: z.record(z.string(), z.object({ until: z.number(), tries: z.int() })).default(() => ({})),
    /** Entries that handlers have emitted. The next save moves them to the outbox. */
    emitted: z.array(entrySchema(tableEventSchema(game))).default(() => []),

    /** Of the `lists` handler: the lists that the table is on. */
    listing: z.object({ users: z.array(z.string()), open: z.boolean() }).default({ users: [], open: false }),
    /** When the player to move was told. Null while neither the channel nor their DMs have taken that message. */
    toldAt: z.number().nullable().default(0),
    /** Of the `channel` handler. */
    lobby: lobbyMessageSchema.nullable().default(null),
    turnMessages: turnMessagesSchema.default(() => []),
    /** A turn whose player saw it on their panel, and which has no message yet. */
    held: z
      .object({ entry: entrySchema(turnOpenedSchema(game)), at: z.number() })
      .nullable()
      .default(null),
    channelDeleted: z.boolean().default(false),
    /** The last lobby, turn or result that the channel refused. It is offered again a few times. */
    refused: z
      .object({ blockage: blockageSchema, entry, tries: z.int(), at: z.number() })
      .nullable()
      .default(null),
    /** Of the `notice-board` handler: the lobby's line. */
    notice: lobbyMessageSchema.extend({ channelId: z.string() }).nullable().default(null),
    /** All the table's lines that stand on a notice board, and when its readers were last checked. */
    noticeLines: z.array(z.object({ channelId: z.string(), messageId: z.string() })).default(() => []),
    noticeCheckedAt: z.number().default(0),
    /** Of the `thread` handler: the players that it has added, and when it last looked for archiving. */
    threadMembers: z.array(z.string()).default(() => []),
    threadCheckedAt: z.number().default(0),
    /** Of the DM handlers, by user id. */
    recipients: z.record(z.string(), recipientSchema).default(() => ({})),
  });
}

/** How far each handler has got with a table. It is kept apart from the table, so that saving it outdates nothing. */
export type HandlerState = z.infer<ReturnType<typeof stateSchema>>;
export type Recipient = z.infer<typeof recipientSchema>;
export type TurnMessages = z.infer<typeof turnMessagesSchema>;
export type LobbyMessage = z.infer<typeof lobbyMessageSchema>;

export const handlerStateKind = perGame(
  (game) =>
    new StoredKind<HandlerState, [Table, OutboxEntry | undefined]>(stateSchema(game), STATE_MIGRATIONS),
);

/** Whoever will save the state must pass the first entry of the outbox, if there is one. */
export function decodeHandlerState(table: Table, text: string | null, first?: OutboxEntry): HandlerState {
  const kind = handlerStateKind(table.game);
  return kind.decode(text ?? `{"format":${kind.format}}`, tableNames(table.id).delivery, table, first);
}
