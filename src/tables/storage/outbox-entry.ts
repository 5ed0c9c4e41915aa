import { z } from 'zod';
import type { TableGame } from '../../games/game.js';
import { migration, StoredKind } from '../../store/stored-kind.js';
import type { ChannelEvent, OutboxEntry, TableEvent } from '../events.js';
import { proposalSchema } from '../shape.js';
import { blockageSchema, messageIdSchema, perGame, phraseSchema } from './schemas.js';

function entrySchema<Event extends TableEvent>(event: z.ZodType<Event>): z.ZodType<OutboxEntry<Event>> {
  return z.object({ id: z.string(), event, format1Number: z.int().optional() });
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

const FORMAT_1_TYPES = {
  lobby: 'lobby-changed',
  board: 'turn-opened',
  remark: 'remark',
  reminder: 'reminder-due',
  end: 'game-ended',
} as const;

/** Format 1 numbered its entries, had other names for the events, and gave a remark one button at most. */
export const entryFromFormat1 = migration(
  z.object({
    number: z.int(),
    notice: z.looseObject({ kind: z.enum(['lobby', 'board', 'remark', 'reminder', 'end']) }),
  }),
  ({ number, notice: { kind, offers, ...fields } }) => ({
    id: String(number),
    event: { type: FORMAT_1_TYPES[kind], ...fields, ...(offers !== undefined && { offers: [offers] }) },
    format1Number: number,
  }),
);

/** Format 2 had an event of its own for a nudge, and called a position's id its `step`. */
export function entryFromFormat2(old: unknown): object | undefined {
  const entry = z.looseObject({ event: z.looseObject({ type: z.string() }) }).safeParse(old).data;
  if (entry?.event.type === 'nudged')
    return { ...entry, event: { ...entry.event, type: 'mover-called', call: 'turn-nudge' } };
  if (entry?.event.type === 'turn-opened')
    return { ...entry, event: { ...entry.event, positionId: entry.event.step } };
  return entry?.event.type === 'channel-refused'
    ? { ...entry, event: { ...entry.event, entry: entryFromFormat2(entry.event.entry) } }
    : entry;
}

export const entryKind = perGame(
  (game) => new StoredKind(entrySchema(tableEventSchema(game)), [entryFromFormat1, entryFromFormat2]),
);
