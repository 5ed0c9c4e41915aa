import { DAY } from '../time-units.js';
import type { GameTypes } from './game.js';

/** A day in UTC, counted from 1 January 1970. Everyone has the same puzzle on it. */
export type PuzzleDay = number;

export const DIFFICULTIES = 7;

/** A position to be played with no table. Its player is the seat to move. */
export interface SetPosition<T extends GameTypes = GameTypes> {
  readonly options: T['options'];
  readonly seats: number;
  /** As a record holds it. */
  readonly position: object;
}

/** A position that can be won in this turn. */
export interface Puzzle<T extends GameTypes = GameTypes> extends SetPosition<T> {
  /** One way to win. */
  readonly answer: readonly T['event'][];
  /** How many ways there are to play the turn, and how many of them win. */
  readonly ways: { readonly all: number; readonly winning: number };
}

export function dayAt(time: number): PuzzleDay {
  return Math.floor(time / DAY);
}

export function startOfDay(day: PuzzleDay): number {
  return day * DAY;
}

/** From 1 on Monday to 7 on Sunday. */
export function difficultyOn(day: PuzzleDay): number {
  return new Date(startOfDay(day)).getUTCDay() || DIFFICULTIES;
}
