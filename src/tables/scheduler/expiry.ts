import type { Uptime } from '../../clocks/uptime.js';
import { DAY, HOUR } from '../../time-units.js';
import { IDLE_DAYS, KEPT_DAYS, LOBBY_DAYS } from '../limits.js';
import { isClosed, type Table } from '../table.js';

export function idleDaysAllowed(table: Table): number {
  return table.play ? IDLE_DAYS : LOBBY_DAYS;
}

/** When an open table is cancelled for being idle, or a closed one is deleted. */
export function expiryOf(table: Table): number {
  return table.changedAt + (isClosed(table) ? KEPT_DAYS : idleDaysAllowed(table)) * DAY;
}

/**
 * Nothing expires in the first hour after the bot was down for more than a day. Players get a chance to come
 * back, and a system clock that is years ahead gets a chance to be corrected.
 */
export function expiryHeldUntil({ servedUntil, outages }: Uptime, now: number): number {
  const all = [...outages, { from: servedUntil, to: now }];
  return Math.max(0, ...all.filter(({ from, to }) => to - from > DAY).map(({ to }) => to + HOUR));
}
