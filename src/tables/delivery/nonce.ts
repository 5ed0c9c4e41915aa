import { nonceFrom } from '../../chat/nonce.js';
import type { OutboxEntry } from '../events.js';
import type { Table } from '../table.js';

/**
 * The same on every try of one message, and different for any other message. `messageName` tells apart the
 * messages that one entry gives.
 */
export function nonceOf(table: Table, entry: OutboxEntry, messageName: string): string {
  return entry.nonces?.[messageName] ?? nonceFrom([table.id, entry.id, messageName].join(' '));
}
