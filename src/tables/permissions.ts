// Who may do what at a table. Each check gives the table in the narrower type that it has found.

import type { Seat } from '../games/game.js';
import { fingerprintAt } from '../players/fingerprint.js';
import { andThen, done, ok, type Result, refuse } from '../result.js';
import type { PersonActor } from './actors.js';
import { MAX_RETURNS } from './limits.js';
import { naming } from './names.js';
import { mayPlayOn } from './results.js';
import {
  type Departure,
  hasHints,
  isClosed,
  isFull,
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
  return table.play ? ok(table) : refuse(table.match ? 'table-match-choosing' : 'table-not-started');
}

export function checkSeated<T extends Table>(table: T, userId: string): Result<Seated<T>> {
  const seat = seatOf(table, userId);
  if (seat !== null) return ok({ table, seat });
  return refuse(table.status === 'lobby' && !table.match ? 'table-join-first' : 'table-not-playing');
}

export function checkInLobby(table: Table, userId: string): Result<Seated<LobbyTable>> {
  return andThen(checkLobby(table), (lobby) => checkSeated(lobby, userId));
}

export function checkPlaying(table: Table, userId: string): Result<Seated> {
  return andThen(checkUnderWay(table), (started) => checkSeated(started, userId));
}

export function checkTurn(seated: Seated): Result<Seated> {
  const { table, seat } = seated;
  if (table.status === 'paused') return refuse(table.play.rated ? 'table-paused-rated' : 'table-paused');
  if (seat === turnOf(table)) return moverOf(table) === 'clock' ? refuse('table-out-of-time') : ok(seated);
  const { person } = playerToMove(table);
  return person ? refuse('table-not-your-turn', naming(table, person)) : refuse('table-computer-moving');
}

/** `positionId` names the position that the player was looking at, or null if any will do. */
export function checkMayMove(
  table: Table,
  userId: string,
  {
    positionId = null,
    anyTime = false,
  }: { readonly positionId?: number | null; readonly anyTime?: boolean } = {},
): Result<Seated> {
  return andThen(checkPlaying(table, userId), (seated) => {
    if (positionId !== null && positionId !== seated.table.play.positionId)
      return refuse('table-out-of-date');
    return anyTime ? ok(seated) : checkTurn(seated);
  });
}

/** Whether the person may take a seat, if there is one. */
function checkAdmitted(table: Table, userId: string): Result<void> {
  if (table.barred.includes(fingerprintAt(table.place, userId))) return refuse('table-barred');
  return !table.inviteOnly || table.invited.includes(userId) ? done : refuse('table-not-invited');
}

export function departuresOf({ play, place }: StartedTable, userId: string): Departure[] {
  const own = fingerprintAt(place, userId);
  return play.departed.filter(({ fingerprint }) => fingerprint === own);
}

/** The seat that a person could take. Someone who has held one seat has seen its hand, so they may take no other. */
export function checkFreeSeat(table: Table, userId: string): Result<Seat> {
  if (seatOf(table, userId) !== null) return refuse('table-already-seated');
  if (table.match) return refuse('table-match-seats');
  if (!table.play)
    return isFull(table) ? refuse('table-full', { seats: table.players.length }) : ok(table.players.length);
  const departures = departuresOf(table, userId);
  const seat = table.players.findIndex(
    ({ vacated, person }, index) => vacated && !person && departures.every((gone) => gone.seat === index),
  );
  if (seat < 0) return refuse('table-no-free-seat');
  return departures.length > MAX_RETURNS
    ? refuse('table-too-many-returns', { limit: MAX_RETURNS })
    : ok(seat);
}

export function checkMayJoin(table: Table, userId: string): Result<Seat> {
  const free = andThen(checkOpen(table), () => checkFreeSeat(table, userId));
  return andThen(free, (seat) => andThen(checkAdmitted(table, userId), () => ok(seat)));
}

export function isModeratorAt(table: Table, actor: PersonActor): boolean {
  return actor.role === 'moderator' && actor.channelId === table.place.channelId;
}

/** An open table is managed by its maker, and by the moderators of its own channel. */
export function checkManager(table: Table, actor: PersonActor): Result<Table> {
  if (table.match && !isClosed(table)) return refuse('table-match');
  const isManager = isModeratorAt(table, actor) || actor.person.id === table.makerId;
  return andThen(checkOpen(table), () => (isManager ? ok(table) : refuse('table-not-manager')));
}

/** Gives the server's id. Discord lets a server offer `/server` to anyone, so the bot checks for itself. */
export function checkManagesServer({ serverId, managesServer }: PersonActor): Result<string> {
  return serverId !== null && managesServer ? ok(serverId) : refuse('server-not-manager');
}

export function checkMayRematch(table: Table, userId: string): Result<void> {
  if (!isClosed(table)) return refuse('new-rematch-early');
  return seatOf(table, userId) === null ? refuse('new-rematch-stranger') : done;
}

export function checkMayPlayOn(table: Table, userId: string): Result<Seated> {
  return table.play && mayPlayOn(table) ? checkSeated(table, userId) : refuse('table-not-playing');
}

export function checkMayHint(table: Table, userId: string, positionId: number | null = null): Result<Seated> {
  return andThen(checkMayMove(table, userId, { positionId }), (seated) =>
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
