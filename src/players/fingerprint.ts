import { createHash } from 'node:crypto';

/**
 * Recognises a person on one server without naming them. It outlasts `/game forget`, which would otherwise undo a
 * ban, or let someone see a second hand.
 */
export function fingerprintOf(serverId: string, userId: string): string {
  return createHash('sha256').update(`${serverId} ${userId}`).digest('hex').slice(0, 20);
}
