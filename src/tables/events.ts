import { z } from 'zod';
import { PERMISSIONS } from '../chat/request.js';
import type { TableGame } from '../games/game.js';
import { proposalSchema } from './shape.js';
import { messageIdSchema, phraseSchema } from './storage/schemas.js';

/** Why a channel takes no messages. */
export const blockageSchema = z.union([
  z.object({ kind: z.literal('no-permission'), lacking: z.array(z.enum(PERMISSIONS)).readonly() }),
  z.object({ kind: z.enum(['channel-gone', 'thread-locked', 'no-access', 'words-refused', 'rejected']) }),
]);

/** A person has to act. */
export function turnOpenedSchema({ eventSchema }: TableGame) {
  return z.object({
    type: z.literal('turn-opened'),
    /** The written position. The table may have moved on by the time that the event is handled. */
    position: z.unknown(),
    positionId: z.int(),
    /** The turns of the log that were finished since the last such event. `to` is the number of the new turn. */
    from: z.int(),
    to: z.int(),
    /** What has already happened in the new turn. */
    events: z.array(eventSchema).readonly(),
    remarks: z.array(phraseSchema).readonly(),
    startsClock: z.boolean(),
  });
}

/** The events that give a message in the channel, or by DM if the channel refuses it. */
export function channelEventSchema(game: TableGame) {
  return z.discriminatedUnion('type', [
    z.object({ type: z.literal('lobby-changed') }),
    turnOpenedSchema(game),
    // A line of news for the players, such as who left.
    z.object({
      type: z.literal('remark'),
      remark: phraseSchema,
      /** Further sentences. */
      more: z.array(phraseSchema).readonly().optional(),
      pings: z.array(z.string()).readonly().optional(),
      /** The verbs of the table's buttons to show with it. Each is labelled by the message `button-VERB`. */
      offers: z.array(z.string()).readonly().optional(),
      /** Shows the buttons that answer this proposal. */
      proposal: proposalSchema.pick({ id: true, kind: true }).optional(),
    }),
    // The game was won or cancelled. No turn message has described the turns from `from` on.
    z.object({ type: z.literal('game-ended'), from: z.int() }),
    // Calls the player to move once more, unless that turn is over. The message gets `player` and `title`.
    z.object({ type: z.literal('mover-called'), call: messageIdSchema, turn: z.int() }),
    // The channel's handler emits this once it is done with the result.
    z.object({ type: z.literal('replay-due') }),
  ]);
}

export function tableEventSchema(game: TableGame) {
  return z.discriminatedUnion('type', [
    channelEventSchema(game),
    z.object({ type: z.literal(['reminder-due', 'reminder-refused']), turn: z.int() }),
    z.object({ type: z.literal(['player-erased', 'table-restored']) }),
    z.object({ type: z.literal(['dms-closed', 'absence-changed']), userId: z.string() }),
    // With this, the channel's handler passes a message to the DM handlers.
    z.object({
      type: z.literal('channel-refused'),
      entry: entrySchema(channelEventSchema(game)),
      blockage: blockageSchema,
    }),
  ]);
}

export function entrySchema<Event>(event: z.ZodType<Event>): z.ZodType<OutboxEntry<Event>> {
  return z.object({ id: z.string(), event, nonces: z.record(z.string(), z.string()).optional() });
}

export type Blockage = z.infer<typeof blockageSchema>;
export type ChannelEvent = z.infer<ReturnType<typeof channelEventSchema>>;
export type TableEvent = z.infer<ReturnType<typeof tableEventSchema>>;
export type TurnOpened = Extract<ChannelEvent, { type: 'turn-opened' }>;
export type Remark = Extract<ChannelEvent, { type: 'remark' }>;
export type MoverCalled = Extract<ChannelEvent, { type: 'mover-called' }>;
export type GameEnded = Extract<ChannelEvent, { type: 'game-ended' }>;

/** An event as the table's outbox holds it. */
export interface OutboxEntry<Event = TableEvent> {
  /** Never given to another event of this table, even after a restore. */
  readonly id: string;
  readonly event: Event;
  /** By message name: the nonces of messages that may have been sent already. Other nonces are made from the id. */
  readonly nonces?: Readonly<Record<string, string>> | undefined;
}
