import { createHash } from 'node:crypto';
import type { Place } from '../chat/request.js';

/**
 * Recognises a person on one server without naming them. It outlasts `/game forget`, which would otherwise undo a
 * ban, or let someone see a second hand.
 */
export function fingerprintOf(serverId: string, userId: string): string {
  return createHash('sha256').update(`${serverId} ${userId}`).digest('hex').slice(0, 20);
}

/** A table in a DM has no server, so its channel stands in for one. */
export function fingerprintAt({ serverId, channelId }: Place, userId: string): string {
  return fingerprintOf(serverId ?? channelId, userId);
}
