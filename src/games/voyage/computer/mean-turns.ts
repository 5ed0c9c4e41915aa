import { at, range, total } from '../../../lists.js';
import { DIE_FACES } from '../wind.js';

const turns = [0];

/** The mean number of turns to reach a port this many dots away. The rest of the last roll is lost. */
export function meanTurnsFor(dots: number): number {
  while (turns.length <= dots) {
    turns.push(1 + total(range(DIE_FACES).map((face) => turns[turns.length - 1 - face] ?? 0)) / DIE_FACES);
  }
  return at(turns, dots);
}
