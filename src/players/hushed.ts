import type { Message } from '../chat/message.js';
import type { ReadCache } from '../tables/read-cache.js';
import { quietUntil } from './profile.js';

/** Those of these people who are in their quiet hours. */
export async function quietAmong(
  userIds: readonly string[],
  reads: ReadCache,
  now: number,
): Promise<string[]> {
  const profiles = await Promise.all(userIds.map((id) => reads.profile(id)));
  return userIds.filter((_, index) => profiles[index] && quietUntil(profiles[index], now) !== null);
}

/** The same message, with no sound for the `quiet` people. If it has to sound for others, it does not ping them. */
export function withoutSoundFor(quiet: readonly string[], message: Message): Message {
  if (quiet.length === 0) return message;
  const awake = (message.pings ?? []).filter((id) => !quiet.includes(id));
  return awake.length > 0 ? { ...message, pings: awake } : { ...message, silent: true };
}

/** A channel's message as it may be sent now, given the quiet hours of those whom it pings. */
export async function hushed(message: Message, reads: ReadCache, now: number): Promise<Message> {
  return withoutSoundFor(await quietAmong(message.pings ?? [], reads, now), message);
}
