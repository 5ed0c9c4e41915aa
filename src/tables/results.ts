// Whom a game counts for. Messages, confirmations and ratings all ask here, so that they agree.
import type { Person } from '../chat/request.js';
import type { Seat } from '../games/game.js';
import { placesByScore, soleLeader } from '../games/places.js';
import { at } from '../lists.js';
import { hasMissedTooMany, isAbsent, isClosed, peopleAt, type StartedTable, viewOf } from './table.js';

/** Until then, leaving or cancelling counts for nobody. */
export function isFirstRoundOver({ play, players }: StartedTable): boolean {
  return play.turns >= players.length;
}

/** The seats that are still held by the people who began in them. */
export function contendersOf({ players }: StartedTable): Seat[] {
  return players.flatMap(({ level, vacated }, seat) => (level === null && !vacated ? [seat] : []));
}

/** Someone who loses whatever the board says. */
export interface Forfeiter {
  /** Null if their data is erased. */
  readonly person: Person | null;
  readonly seat: Seat;
  readonly reason: 'left' | 'absent';
}

/** Those who have left and, unless the game was cancelled, those whose seat the computer is keeping. */
export function forfeitersOf(table: StartedTable): Forfeiter[] {
  const leavers = table.play.departed.filter(({ result }) => result === 'loss');
  const absentees = contendersOf(table).filter(
    (seat) => table.status !== 'cancelled' && hasMissedTooMany(at(table.players, seat)),
  );
  return [
    ...leavers.map(({ person, seat }): Forfeiter => ({ person, seat, reason: 'left' })),
    ...absentees.map(
      (seat): Forfeiter => ({ person: at(table.players, seat).person, seat, reason: 'absent' }),
    ),
  ];
}

/** Who has forfeited this seat, unless another person has taken it over. */
export function forfeiterAt(table: StartedTable, seat: Seat): Forfeiter | undefined {
  const { vacated, level } = at(table.players, seat);
  return vacated && level === null ? undefined : forfeitersOf(table).find((each) => each.seat === seat);
}

function stayersOf(table: StartedTable): Seat[] {
  return contendersOf(table).filter((seat) => !forfeiterAt(table, seat));
}

function beganWithComputer({ players }: StartedTable): boolean {
  return players.some(({ level, vacated }) => level !== null && !vacated);
}

/** In a game that only people began, the one whose rivals have all forfeited wins, whatever the board says. */
export function lastContenderOf(table: StartedTable): Seat | null {
  const [only = null, ...others] = stayersOf(table);
  return others.length === 0 && !beganWithComputer(table) && forfeitersOf(table).length > 0 ? only : null;
}

/** Someone who has taken over a seat may want to play on, so only the one person who is present can claim the win. */
export function mayClaimWin(table: StartedTable, seat: Seat | null): boolean {
  const present = table.players.filter((player) => !isAbsent(player));
  return seat !== null && lastContenderOf(table) === seat && present.length === 1;
}

/** In a game that only people began: the seat of the one person who would be left, if this seat's person went. */
export function onlyRivalOf(table: StartedTable, seat: Seat): Seat | null {
  const [only = null, ...more] = table.players.flatMap(({ person }, other) =>
    person && other !== seat ? [other] : [],
  );
  const isPlaying = only !== null && stayersOf(table).includes(only);
  return isPlaying && more.length === 0 && !beganWithComputer(table) ? only : null;
}

/** Whether the game ended early because all rivals went, so that the person who is left may finish it alone. */
export function mayPlayOn(table: StartedTable): boolean {
  const isCutShort = isClosed(table) && viewOf(table, null).winner === null && !table.play.verdict;
  return isCutShort && peopleAt(table).length === 1 && !beganWithComputer(table);
}

/** By seat, as the board has them, but with the forfeited seats last. A win that was claimed puts its seat first. */
export function placesOf(table: StartedTable): number[] {
  if (hasEveryoneForfeited(table)) return table.players.map(() => table.players.length);
  const view = viewOf(table, null);
  const claimant = view.winner === null && !table.play.verdict ? lastContenderOf(table) : null;
  const scores = (table.play.verdict ?? table.game.places(view)).map((place, seat) => {
    if (forfeiterAt(table, seat)) return Number.NEGATIVE_INFINITY;
    return seat === claimant ? 0 : -place;
  });
  return placesByScore(scores);
}

export function hasEveryoneForfeited(table: StartedTable): boolean {
  return table.players.every((_, seat) => forfeiterAt(table, seat));
}

/** For a finished game. Null if several share first place, or nobody has it. */
export function winnerOf(table: StartedTable): Seat | null {
  return soleLeader(placesOf(table));
}

export interface Finisher {
  /** Null if their data is erased. They still count as a rival. */
  readonly person: Person | null;
  readonly seat: Seat;
  readonly place: number;
  /** `none` is for someone who was still playing when the game was cancelled, and `left` for any forfeit. */
  readonly result: 'won' | 'placed' | 'left' | 'none';
}

/** For a closed game. Those who forfeited share the last place. */
export function finishersOf(table: StartedTable): Finisher[] {
  const isFinished = table.status === 'finished';
  const places = placesOf(table);
  const winners = [winnerOf(table), lastContenderOf(table)];
  const stayers = stayersOf(table).map((seat): Finisher => {
    const { person } = at(table.players, seat);
    if (!isFinished) return { person, seat, place: 1, result: 'none' };
    return { person, seat, place: at(places, seat), result: winners.includes(seat) ? 'won' : 'placed' };
  });
  const forfeiters = forfeitersOf(table).map(
    ({ person, seat }): Finisher => ({ person, seat, place: table.players.length + 1, result: 'left' }),
  );
  return isFinished || forfeiters.length > 0 ? [...stayers, ...forfeiters] : [];
}
