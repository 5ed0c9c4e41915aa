import { z } from 'zod';
import { PERMISSIONS } from '../../chat/request.js';
import type { Store } from '../../store/store.js';
import { bucketOfTable, tableNames } from '../keys.js';
import { queuedSchema } from '../notice.js';
import { UNLISTED } from '../players/lists.js';
import { decode, readText } from '../stored.js';

const obstacleSchema = z.union([
  z.object({ kind: z.literal('no-permission'), lacking: z.array(z.enum(PERMISSIONS)).readonly() }),
  z.object({ kind: z.enum(['channel-gone', 'thread-locked', 'no-access', 'rejected']) }),
]);

/** Why the channel takes no messages. */
export type Blockage = z.infer<typeof obstacleSchema>;

const recipientSchema = z.object({
  directId: z.string().optional(),
  /** When a DM was last refused. Its presence also means that the player has been told. */
  closedAt: z.number().optional(),
  /** A digest of the hand last sent. */
  hand: z.string().optional(),
});

export type Recipient = z.infer<typeof recipientSchema>;

const deliverySchema = z.object({
  lease: z.object({ holder: z.string(), until: z.number() }).nullable().default(null),
  /** Parts already delivered of the notice at the head of the outbox. */
  part: z.int().default(0),
  /** Failed visits in a row, and how many of them were faults of ours rather than Discord's. */
  failures: z.int().default(0),
  faults: z.int().default(0),
  /** When the message that started the running clock went out. */
  toldAt: z.number().default(0),
  lobby: z.object({ messageId: z.string(), revision: z.int() }).nullable().default(null),
  listing: z.object({ users: z.array(z.string()), open: z.boolean() }).default(UNLISTED),
  recipients: z.record(z.string(), recipientSchema).default(() => ({})),
  /** The last thing that the channel refused, to be offered again a few times. */
  blocked: z
    .object({ obstacle: obstacleSchema, queued: queuedSchema, tries: z.int(), at: z.number() })
    .nullable()
    .default(null),
});

/** How far delivery has caught up with a table. It is kept apart, so that a message never outdates its buttons. */
export type Delivery = z.infer<typeof deliverySchema>;

export function decodeDelivery(text: string | null, tableId: string): Delivery {
  return text === null
    ? deliverySchema.parse({})
    : decode(deliverySchema, text, tableNames(tableId).delivery);
}

export function readDeliveryText(store: Store, tableId: string): Promise<string | null> {
  return readText(store, { bucket: bucketOfTable(tableId), name: tableNames(tableId).delivery });
}

export async function readDelivery(store: Store, tableId: string): Promise<Delivery> {
  return decodeDelivery(await readDeliveryText(store, tableId), tableId);
}
