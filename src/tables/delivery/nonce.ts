import { createHash } from 'node:crypto';
import type { OutboxEntry } from '../events.js';
import type { Table } from '../table.js';
import { format1Nonce } from './format-1.js';

const NONCE_LENGTH = 24;

/**
 * The same on every try of one message, and different for any other message. `messageName` tells apart the
 * messages that one entry gives.
 */
export function nonceOf(table: Table, entry: OutboxEntry, messageName: string): string {
  const hash = createHash('sha256').update([table.id, entry.id, messageName].join(' '));
  return format1Nonce(table, entry, messageName) ?? hash.digest('base64url').slice(0, NONCE_LENGTH);
}
