import { z } from 'zod';
import type { TableGame } from '../../games/game.js';
import { StoredKind } from '../../store/stored-kind.js';
import type { ChannelEvent, OutboxEntry, TableEvent } from '../events.js';
import { proposalSchema } from '../shape.js';
import type { Table } from '../table.js';
import { ENTRY_MIGRATIONS } from './delivery-migrations.js';
import { blockageSchema, messageIdSchema, perGame, phraseSchema } from './schemas.js';

function entrySchema<Event extends TableEvent>(event: z.ZodType<Event>): z.ZodType<OutboxEntry<Event>> {
  return z.object({ id: z.string(), event, nonces: z.record(z.string(), z.string()).optional() });
}

function channelEventSchema({ eventSchema }: TableGame) {
  return z.discriminatedUnion('type', [
    z.object({ type: z.literal('lobby-changed') }),
    z.object({
      type: z.literal('turn-opened'),
      position: z.unknown(),
      positionId: z.int(),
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
      more: z.array(phraseSchema).optional(),
      offers: z.array(z.string()).optional(),
      proposal: proposalSchema.pick({ id: true, kind: true }).optional(),
    }),
    z.object({ type: z.literal('game-ended'), from: z.int() }),
    z.object({ type: z.literal('mover-called'), call: messageIdSchema, turn: z.int() }),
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
    z.object({ type: z.literal(['dms-closed', 'absence-changed']), userId: z.string() }),
  ]);
}

export const tableEntrySchema = (game: TableGame) => entrySchema(tableEventSchema(game));

export const entryKind = perGame(
  (game) => new StoredKind<OutboxEntry, [Table]>(tableEntrySchema(game), ENTRY_MIGRATIONS),
);
