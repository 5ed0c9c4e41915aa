import type { Seat } from '../games/game.js';
import { ok, type Result, refuse } from '../result.js';
import { escapeMarkdown } from '../text/user-text.js';
import { done } from './change.js';
import { isClosed, moverOf, playerToMove, seatOf, type Table, turnOf } from './table.js';

export function checkOpen(table: Table): Result<void> {
  return isClosed(table) ? refuse('table-over') : done;
}

export function checkLobby(table: Table): Result<void> {
  return table.play && !isClosed(table) ? refuse('table-already-started') : checkOpen(table);
}

export function checkUnderWay(table: Table): Result<void> {
  return table.status === 'lobby' ? refuse('table-not-started') : checkOpen(table);
}

export function checkSeated(table: Table, userId: string): Result<Seat> {
  const seat = seatOf(table, userId);
  if (seat !== null) return ok(seat);
  return refuse(table.status === 'lobby' ? 'table-join-first' : 'table-not-playing');
}

export function checkInLobby(table: Table, userId: string): Result<Seat> {
  const lobby = checkLobby(table);
  return lobby.ok ? checkSeated(table, userId) : lobby;
}

export function checkPlaying(table: Table, userId: string): Result<Seat> {
  const underWay = checkUnderWay(table);
  return underWay.ok ? checkSeated(table, userId) : underWay;
}

export function checkOnTurn(table: Table, userId: string): Result<Seat> {
  const seat = checkPlaying(table, userId);
  if (!seat.ok) return seat;
  if (table.status === 'paused') return refuse('table-paused');
  if (seat.value === turnOf(table)) return moverOf(table) === 'clock' ? refuse('table-out-of-time') : seat;
  const { person } = playerToMove(table);
  return person
    ? refuse('table-not-your-turn', { name: escapeMarkdown(person.name) })
    : refuse('table-computer-moving');
}

export function checkInvited(table: Table, userId: string): Result<void> {
  return !table.invited || table.invited.includes(userId) ? done : refuse('table-not-invited');
}

/** Whoever asks to manage a table, and whether they moderate its channel. */
export interface Keeper {
  readonly id: string;
  readonly name: string;
  readonly isModerator: boolean;
}

export function checkKeeper(table: Table, keeper: Keeper): Result<void> {
  if (isClosed(table)) return checkOpen(table);
  return keeper.isModerator || keeper.id === table.makerId ? done : refuse('table-not-manager');
}
