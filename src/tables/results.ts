// Whom a game counts for. Messages, confirmations and ratings all ask here, so that they agree.
import type { Person } from '../chat/request.js';
import type { Seat } from '../games/game.js';
import { soleLeader } from '../games/places.js';
import { at } from '../lists.js';
import { peopleAt, type StartedTable, viewOf } from './table.js';

/** Until then, leaving or cancelling counts for nobody. */
export function isFirstRoundOver({ play, players }: StartedTable): boolean {
  return play.turns >= players.length;
}

/** The seats that are still held by the people who began in them. Only these get a place. */
export function contendersOf({ players }: StartedTable): Seat[] {
  return players.flatMap(({ level, vacated }, seat) => (level === null && !vacated ? [seat] : []));
}

export function leaversOf({ play }: StartedTable) {
  return play.departed.filter(({ result }) => result === 'loss');
}

/** In a game that only people began, the one whose rivals have all lost by leaving wins, whatever the board says. */
export function lastContenderOf(table: StartedTable): Seat | null {
  const [only = null, ...others] = contendersOf(table);
  const hasOwnComputer = table.players.some(({ level, vacated }) => level !== null && !vacated);
  return others.length === 0 && !hasOwnComputer && leaversOf(table).length > 0 ? only : null;
}

/** Someone who has taken over a seat may want to play on, so the win can be taken only by a person who is alone. */
export function mayTakeWin(table: StartedTable, seat: Seat | null): boolean {
  return seat !== null && lastContenderOf(table) === seat && peopleAt(table).length === 1;
}

/** By seat, for a finished game. A win that was taken puts its seat first. */
export function placesOf(table: StartedTable): number[] {
  if (table.play.verdict) return table.play.verdict;
  const view = viewOf(table, null);
  const places = table.game.places(view);
  const taker = view.winner === null ? lastContenderOf(table) : null;
  if (taker === null) return places;
  const others = places.filter((_, seat) => seat !== taker);
  return places.map((place, seat) =>
    seat === taker ? 1 : 2 + others.filter((other) => other < place).length,
  );
}

/** For a finished game. Null if a verdict has left several in first place. */
export function winnerOf(table: StartedTable): Seat | null {
  return viewOf(table, null).winner ?? soleLeader(placesOf(table));
}

export interface Finisher {
  /** Null if their data is erased. They still count as a rival. */
  readonly person: Person | null;
  readonly seat: Seat;
  readonly place: number;
  /** `none` is for someone who was still playing when the game was cancelled. */
  readonly result: 'won' | 'placed' | 'left' | 'none';
}

/** For a closed game. Those who left share the last place. */
export function finishersOf(table: StartedTable): Finisher[] {
  const isFinished = table.status === 'finished';
  const places = placesOf(table);
  const winners = [winnerOf(table), lastContenderOf(table)];
  const stayers = contendersOf(table).map((seat): Finisher => {
    const { person } = at(table.players, seat);
    if (!isFinished) return { person, seat, place: 1, result: 'none' };
    return { person, seat, place: at(places, seat), result: winners.includes(seat) ? 'won' : 'placed' };
  });
  const leavers = leaversOf(table).map(
    ({ person, seat }): Finisher => ({ person, seat, place: table.players.length + 1, result: 'left' }),
  );
  return isFinished || leavers.length > 0 ? [...stayers, ...leavers] : [];
}
