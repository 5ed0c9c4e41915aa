import { z } from 'zod';
import { eventsSchema, phraseSchema } from './table.js';

const boardSchema = z.object({
  kind: z.literal('board'),
  /** The table may move on before this is sent, so it carries its own position. */
  position: z.unknown(),
  step: z.int(),
  /** The turns of the log to tell of, and the events of the turn that it opens. */
  from: z.int(),
  to: z.int(),
  events: eventsSchema,
  remarks: z.array(phraseSchema),
  startsClock: z.boolean(),
});

const remarkSchema = z.object({
  kind: z.literal('remark'),
  remark: phraseSchema,
  pings: z.array(z.string()).optional(),
  offers: z.enum(['turn', 'join', 'start']).optional(),
});

const noticeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lobby') }),
  boardSchema,
  remarkSchema,
  z.object({ kind: z.literal('reminder'), turn: z.int() }),
  z.object({ kind: z.literal('end'), from: z.int() }),
]);

/** Something that a table owes, queued by the very commit that made it owed. */
export type Notice = z.infer<typeof noticeSchema>;
export type BoardNotice = z.infer<typeof boardSchema>;
export type RemarkNotice = z.infer<typeof remarkSchema>;

export const queuedSchema = z.object({ number: z.int(), notice: noticeSchema });
export type Queued = z.infer<typeof queuedSchema>;
