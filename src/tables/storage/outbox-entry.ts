import { z } from 'zod';
import type { TableGame } from '../../games/game.js';
import type { ChannelEvent, OutboxEntry, TableEvent } from '../events.js';
import { blockageSchema, perGame, phraseSchema } from './schemas.js';
import { migration, StoredKind } from './stored-kind.js';

function entrySchema<Event extends TableEvent>(event: z.ZodType<Event>): z.ZodType<OutboxEntry<Event>> {
  return z.object({ id: z.string(), event, format1Number: z.int().optional() });
}

function channelEventSchema({ eventSchema }: TableGame) {
  return z.discriminatedUnion('type', [
    z.object({ type: z.literal('lobby-changed') }),
    z.object({
      type: z.literal('turn-opened'),
      position: z.unknown(),
      step: z.int(),
      from: z.int(),
      to: z.int(),
      events: z.array(eventSchema),
      remarks: z.array(phraseSchema),
      startsClock: z.boolean(),
    }),
    z.object({
      type: z.literal('remark'),
      remark: phraseSchema,
      pings: z.array(z.string()).optional(),
      offers: z.enum(['turn', 'join', 'start']).optional(),
    }),
    z.object({ type: z.literal('game-ended'), from: z.int() }),
    z.object({ type: z.literal('replay-due') }),
  ]);
}

export const channelEntrySchema = (game: TableGame) => entrySchema<ChannelEvent>(channelEventSchema(game));

function tableEventSchema(game: TableGame): z.ZodType<TableEvent> {
  return z.discriminatedUnion('type', [
    channelEventSchema(game),
    z.object({ type: z.literal(['reminder-due', 'reminder-refused']), turn: z.int() }),
    z.object({ type: z.literal(['player-erased', 'table-restored']) }),
    z.object({
      type: z.literal('channel-refused'),
      entry: channelEntrySchema(game),
      blockage: blockageSchema,
    }),
    z.object({ type: z.literal('dms-closed'), userId: z.string() }),
  ]);
}

const FORMAT_1_TYPES = {
  lobby: 'lobby-changed',
  board: 'turn-opened',
  remark: 'remark',
  reminder: 'reminder-due',
  end: 'game-ended',
} as const;

/** Format 1 numbered its entries, and had other names for the events. */
export const entryFromFormat1 = migration(
  z.object({
    number: z.int(),
    notice: z.looseObject({ kind: z.enum(['lobby', 'board', 'remark', 'reminder', 'end']) }),
  }),
  ({ number, notice: { kind, ...fields } }) => ({
    id: String(number),
    event: { type: FORMAT_1_TYPES[kind], ...fields },
    format1Number: number,
  }),
);

export const entryKind = perGame(
  (game) => new StoredKind(entrySchema(tableEventSchema(game)), [entryFromFormat1]),
);
