import { isDeepStrictEqual } from 'node:util';
import type { Person } from '../chat/request.js';
import { isRecent } from '../clocks/system-clock.js';
import type { GameTypes, Seat } from '../games/game.js';
import { at } from '../lists.js';
import { choiceDue } from './choices.js';
import { AT_PANEL_FOR, MISSES_ALLOWED } from './limits.js';
import type { Player, StartedTable, Table } from './shape.js';

export type * from './shape.js';

export const MOVERS = ['player', 'computer', 'clock', 'order'] as const;
/** Who makes an action: the person, the computer in its own or a timed-out turn, or standing orders. */
export type Mover = (typeof MOVERS)[number];

interface FinishedTurn {
  readonly seat: Seat;
  readonly by: Mover;
  readonly events: readonly GameTypes['event'][];
}

/** A finished turn as anyone may see it. */
export interface SeenTurn extends FinishedTurn {
  /** From 0. */
  readonly number: number;
}

/** A finished turn as the log holds it. Its actions can hold a shuffled deck, so only a record shows them. */
export interface LoggedTurn extends FinishedTurn {
  readonly actions: readonly GameTypes['action'][];
}

export function viewOf(
  table: StartedTable,
  seat: Seat | null,
  position = table.play.position,
): GameTypes['view'] {
  return table.game.view(position, seat, seat === null ? [] : at(table.players, seat).plan);
}

export function turnOf(table: StartedTable): Seat {
  return viewOf(table, null).turn;
}

export function playerToMove(table: StartedTable): Player {
  return at(table.players, turnOf(table));
}

export function seatOf(table: Table, userId: string): Seat | null {
  const seat = table.players.findIndex(({ person }) => person?.id === userId);
  return seat < 0 ? null : seat;
}

export function peopleAt(table: Table): Person[] {
  return table.players.flatMap(({ person }) => person ?? []);
}

/** The ids of those who have a seat, or have had one since the game began and are not erased. */
export function playerIdsOf(table: Table): string[] {
  const former = (table.play?.departed ?? []).flatMap(({ person }) => person ?? []);
  return [...new Set([...peopleAt(table), ...former].map(({ id }) => id))];
}

/** The ids of those who are invited and have no seat. */
export function awaitedGuests(table: Table): string[] {
  return table.invited.filter((id) => seatOf(table, id) === null);
}

/** Whether one person plays only computers, and has just moved. The reply to that move then shows them what follows. */
export function isWatched(table: Table, now: number): boolean {
  const presence = table.play?.presence;
  return Boolean(presence && isRecent(presence.at, AT_PANEL_FOR, now)) && peopleAt(table).length === 1;
}

export function isClosed({ status }: Table): boolean {
  return status === 'finished' || status === 'cancelled';
}

export function isFull({ game, options, players }: Table): boolean {
  return players.length >= game.seats(options).max;
}

export function hasEnoughPlayers({ game, options, players }: Table): boolean {
  return players.length >= game.seats(options).min;
}

export function hasHints(table: Table): boolean {
  return table.hints ?? table.players.filter(({ person, vacated }) => person || vacated).length === 1;
}

/** The current turn so far, as its own player knows it. */
export function ownEvents({ play }: StartedTable): GameTypes['event'][] {
  return play.moves.flatMap(({ events, privateEvents }) => privateEvents ?? events);
}

/** The actions of the hint that are still to come. There are none once the player has gone another way. */
export function hintedActions({ play: { hint, moves } }: StartedTable): GameTypes['action'][] {
  if (!hint || moves.length < hint.after) return [];
  const made = moves.slice(hint.after);
  const isFollowed = made.every(({ action }, index) => isDeepStrictEqual(action, hint.actions[index]));
  return isFollowed ? hint.actions.slice(made.length) : [];
}

export function canUndo({ play }: StartedTable): boolean {
  return play.moves.at(-1)?.before !== undefined;
}

export function hasMissedTooMany({ missed }: Player): boolean {
  return missed >= MISSES_ALLOWED;
}

/** Whether the computer plays this seat. */
export function isAbsent(player: Player): boolean {
  return !player.person || hasMissedTooMany(player);
}

/** Who makes the next action, if the game is running. */
export function moverOf(table: Table): Mover | null {
  if (table.status !== 'playing') return null;
  const player = playerToMove(table);
  if (table.play.clock?.expired) return 'clock';
  if (isAbsent(player)) return 'computer';
  return player.order && !table.play.orderWaits ? 'order' : 'player';
}

/** The person who has to act now, if anyone has. */
export function awaitedPerson(table: Table): Person | null {
  return table.play && moverOf(table) === 'player' ? playerToMove(table).person : null;
}

export function isWaitingOn(table: Table, userId: string): boolean {
  return awaitedPerson(table)?.id === userId;
}

/** Whether the computer is keeping the user's seat in a game that is not over. */
export function hasKeptSeat(table: Table, userId: string): boolean {
  const seat = seatOf(table, userId);
  return table.play !== null && !isClosed(table) && seat !== null && isAbsent(at(table.players, seat));
}

/** Whether the user has a choice to make before a match's clock runs out and makes it for them. */
export function hasTimedChoice(table: Table, userId: string): boolean {
  const seat = table.match && table.status === 'lobby' ? seatOf(table, userId) : null;
  return seat !== null && choiceDue(table, seat) !== null;
}

/** Whether it is the user's turn or choice, or the computer is playing for them until they come back. */
export function needsPlayer(table: Table, userId: string): boolean {
  return (
    isWaitingOn(table, userId) ||
    hasTimedChoice(table, userId) ||
    (table.status !== 'paused' && hasKeptSeat(table, userId))
  );
}

/** Whether the table needs the user, or has a proposal that they have not answered. */
export function needsAnswer(table: Table, userId: string): boolean {
  const seat = seatOf(table, userId);
  return (
    needsPlayer(table, userId) || (seat !== null && table.play?.proposal?.accepted.includes(seat) === false)
  );
}

/** The person who held a turn's seat at the time. Null for the computer's own seat, or if their data is erased. */
export function holderAt({ play, players }: StartedTable, { seat, number }: SeenTurn): Person | null {
  const former = play.departed.find((departure) => departure.seat === seat && departure.until > number);
  return (former ?? at(players, seat)).person;
}
