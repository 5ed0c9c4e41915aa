import { type Result, refuse } from '../../result.js';
import type { Store } from '../../store/store.js';
import { type Change, done } from '../change.js';
import { readDelivery } from '../delivery/state.js';
import { HOUR, MISSES_ALLOWED } from '../limits.js';
import { readProfile, restsOf } from '../players/profile.js';
import { isAbsent, moverOf, playerToMove, playOf, type Table } from '../table.js';
import { afterRunning, fixedRests } from './rest.js';
import type { Uptime } from './uptime.js';

export interface Timing {
  readonly reminder: number;
  readonly deadline: number;
  /** Up to when the bot is known to have been there to take the move. Nothing falls due before this has. */
  readonly servedUntil: number;
}

/** A deadline is never stored: it follows from the turn's start, the player's settings and the outages. */
export class Clocks {
  constructor(
    private readonly store: Store,
    private readonly uptime: Uptime,
  ) {}

  /** Null unless a clock runs. It runs from when the player was told, which `toldAt` can say in advance. */
  async timing(table: Table, toldAt?: number): Promise<Timing | null> {
    const { turnTime } = table;
    const clock = table.play?.clock;
    const person = moverOf(table) === 'player' ? playerToMove(table).person : null;
    if (turnTime === null || !clock || !person) return null;
    const [profile, pulse, told] = await Promise.all([
      readProfile(this.store, person.id),
      this.uptime.pulseFor(table.place.serverId),
      toldAt ?? readDelivery(this.store, table.id).then((delivery) => delivery.toldAt),
    ]);
    const start = Math.max(clock.startedAt, told);
    const rests = [fixedRests(pulse.outages), ...restsOf(profile)];
    const warning = Math.min(turnTime / 4, 12 * HOUR);
    return {
      reminder: afterRunning(start, turnTime - warning, rests),
      deadline: afterRunning(start, turnTime, rests),
      servedUntil: pulse.at,
    };
  }
}

export function remind(change: Change): Result<void> {
  const { clock, turns } = playOf(change.table);
  if (!clock || clock.reminded) return refuse('table-out-of-date');
  clock.reminded = true;
  change.owe({ kind: 'reminder', turn: turns });
  return done;
}

/** Hands this one turn to the computer, or the seat itself once too many have been missed. */
export function expire(change: Change): Result<void> {
  const { table } = change;
  const { clock } = playOf(table);
  const player = playerToMove(table);
  if (!clock || clock.expired || !player.person) return refuse('table-out-of-date');
  clock.expired = true;
  player.missed++;
  if (isAbsent(player) && !table.players.every(isAbsent)) {
    const remark = { code: 'remark-seat-kept', args: { count: MISSES_ALLOWED } } as const;
    change.say(remark, { pings: [player.person.id], offers: 'turn' });
  }
  return done;
}
