import { type Profile, pausesOf } from '../players/profile.js';
import type { ReadCache } from '../tables/read-cache.js';
import { awaitedPerson, type Table } from '../tables/table.js';
import { HOUR } from '../time-units.js';
import { afterRunning, fixedPauses } from './pauses.js';
import { isAhead } from './system-clock.js';

export interface Timing {
  readonly reminder: number;
  readonly deadline: number;
  /** The bot is known to have been able to take a move up to this time. Nothing later may fire yet. */
  readonly servedUntil: number;
}

/** A profile as a table's clock sees it. In a match, absences count only until they reach its cap. */
export function profileAt({ match }: Table, profile: Profile): Profile {
  if (!match) return profile;
  let left = match.maxAway;
  const away = profile.away.flatMap((span) => {
    const from = Math.max(span.from, match.openedAt);
    const length = Math.min(span.to - from, left);
    left -= Math.max(0, length);
    return length > 0 ? [{ from, to: from + length }] : [];
  });
  return { ...profile, away };
}

/**
 * Null unless a clock is running. A deadline is never stored: it follows from when the player was told,
 * their settings, and the bot's outages.
 */
export async function timingOf(
  table: Table,
  toldAt: number | null,
  reads: ReadCache,
  now: number,
): Promise<Timing | null> {
  const { turnTime } = table;
  const clock = table.play?.clock;
  const person = awaitedPerson(table);
  if (turnTime === null || toldAt === null || !clock || !person) return null;
  const [profile, uptime] = await Promise.all([reads.profile(person.id), reads.uptime(table.place.serverId)]);
  const start = isAhead(clock.startedAt, now) ? toldAt : Math.max(clock.startedAt, toldAt);
  const pauses = [fixedPauses(uptime.outages), ...pausesOf(profileAt(table, profile))];
  const warning = Math.min(turnTime / 4, 12 * HOUR);
  return {
    reminder: afterRunning(start, turnTime - warning, pauses),
    deadline: afterRunning(start, turnTime, pauses),
    servedUntil: uptime.servedUntil,
  };
}
