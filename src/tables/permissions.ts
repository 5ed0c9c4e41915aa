// Who may do what at a table. Each check gives the table in the narrower type that it has found.

import type { Seat } from '../games/game.js';
import { andThen, done, ok, type Result, refuse } from '../result.js';
import type { PersonActor } from './intents.js';
import { naming } from './names.js';
import {
  hasHints,
  isClosed,
  type LobbyTable,
  moverOf,
  playerToMove,
  type StartedTable,
  seatOf,
  type Table,
  turnOf,
} from './table.js';

export interface Seated<T extends Table = StartedTable> {
  readonly table: T;
  readonly seat: Seat;
}

export function checkOpen(table: Table): Result<Table> {
  return isClosed(table) ? refuse('table-over') : ok(table);
}

export function checkLobby(table: Table): Result<LobbyTable> {
  if (isClosed(table)) return refuse('table-over');
  return table.play ? refuse('table-already-started') : ok(table);
}

export function checkUnderWay(table: Table): Result<StartedTable> {
  if (isClosed(table)) return refuse('table-over');
  return table.play ? ok(table) : refuse('table-not-started');
}

export function checkSeated<T extends Table>(table: T, userId: string): Result<Seated<T>> {
  const seat = seatOf(table, userId);
  if (seat !== null) return ok({ table, seat });
  return refuse(table.status === 'lobby' ? 'table-join-first' : 'table-not-playing');
}

export function checkInLobby(table: Table, userId: string): Result<Seated<LobbyTable>> {
  return andThen(checkLobby(table), (lobby) => checkSeated(lobby, userId));
}

export function checkPlaying(table: Table, userId: string): Result<Seated> {
  return andThen(checkUnderWay(table), (started) => checkSeated(started, userId));
}

export function checkTurn(seated: Seated): Result<Seated> {
  const { table, seat } = seated;
  if (table.status === 'paused') return refuse('table-paused');
  if (seat === turnOf(table)) return moverOf(table) === 'clock' ? refuse('table-out-of-time') : ok(seated);
  const { person } = playerToMove(table);
  return person ? refuse('table-not-your-turn', naming(table, person)) : refuse('table-computer-moving');
}

/** `step` is the step that the player was looking at, or null if any will do. */
export function checkMayMove(
  table: Table,
  userId: string,
  { step = null, anyTime = false }: { readonly step?: number | null; readonly anyTime?: boolean } = {},
): Result<Seated> {
  return andThen(checkPlaying(table, userId), (seated) => {
    if (step !== null && step !== seated.table.play.step) return refuse('table-out-of-date');
    return anyTime ? ok(seated) : checkTurn(seated);
  });
}

export function checkInvited(table: Table, userId: string): Result<void> {
  return !table.invited || table.invited.includes(userId) ? done : refuse('table-not-invited');
}

/** An open table is managed by its maker, and by the moderators of its own channel. */
export function checkManager(table: Table, actor: PersonActor): Result<Table> {
  const isModerator = actor.role === 'moderator' && actor.channelId === table.place.channelId;
  const isManager = isModerator || actor.person.id === table.makerId;
  return andThen(checkOpen(table), () => (isManager ? ok(table) : refuse('table-not-manager')));
}

export function checkMayRematch(table: Table, userId: string): Result<void> {
  if (!isClosed(table)) return refuse('new-rematch-early');
  return seatOf(table, userId) === null ? refuse('new-rematch-stranger') : done;
}

export function checkMayHint(table: Table, userId: string, step: number | null = null): Result<Seated> {
  return andThen(checkMayMove(table, userId, { step }), (seated) =>
    hasHints(table) ? ok(seated) : refuse('panel-no-hints'),
  );
}

export function checkMayReview(table: Table, userId: string): Result<Seated> {
  if (table.status !== 'finished') return refuse('review-early');
  const seat = seatOf(table, userId);
  return seat === null ? refuse('review-stranger') : ok({ table, seat });
}

/** A record shows the deck and every hand. */
export function checkMayShowRecord(table: Table): Result<StartedTable> {
  if (!isClosed(table)) return refuse('export-early');
  return table.play ? ok(table) : refuse('export-never-started');
}
