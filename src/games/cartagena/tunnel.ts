import { at } from '../../lists.js';
import type { Seat } from '../game.js';
import { BOAT, type Card, ENTRANCE, SPACE_CAPACITY } from './pieces.js';

/** Where the pirates stand. This is public, so both positions and views have it. */
export interface Board {
  /** Space 1 first. */
  readonly tunnel: readonly Card[];
  /** The spaces of each seat's pirates, lowest first. */
  readonly pirates: readonly (readonly number[])[];
}

export function piratesOn({ pirates }: Board, space: number): number {
  let count = 0;
  for (const crew of pirates) for (const standing of crew) if (standing === space) count++;
  return count;
}

/** The next empty space ahead with this symbol, or the boat. */
export function landingAhead(board: Board, from: number, card: Card): number {
  let space = from + 1;
  while (space < BOAT && (board.tunnel[space - 1] !== card || piratesOn(board, space) > 0)) space++;
  return space;
}

/** The nearest space behind with one or two pirates, if there is one. */
export function landingBehind(board: Board, from: number): number | null {
  for (let space = from - 1; space > ENTRANCE; space--) {
    const count = piratesOn(board, space);
    if (count > 0 && count < SPACE_CAPACITY) return space;
  }
  return null;
}

export function withPirateMoved({ pirates }: Board, seat: Seat, from: number, to: number): Board['pirates'] {
  const crew = at(pirates, seat).slice();
  // Moves the pirate to its sorted place, which is much faster than sorting again.
  let place = crew.indexOf(from);
  for (; place + 1 < crew.length && at(crew, place + 1) < to; place++) crew[place] = at(crew, place + 1);
  for (; place > 0 && at(crew, place - 1) > to; place--) crew[place] = at(crew, place - 1);
  crew[place] = to;
  return pirates.with(seat, crew);
}

export function piratesAboard(crew: readonly number[]): number {
  return crew.filter((space) => space === BOAT).length;
}

export function piratesAshore(crew: readonly number[]): number {
  return crew.length - piratesAboard(crew);
}

/** All crews are of one size. */
export function crewSize({ pirates }: Board): number {
  return at(pirates, 0).length;
}

export function winnerOf({ pirates }: Pick<Board, 'pirates'>): Seat | null {
  const seat = pirates.findIndex((crew) => crew[0] === BOAT);
  return seat < 0 ? null : seat;
}
