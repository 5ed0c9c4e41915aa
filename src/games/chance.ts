import { randomInt } from 'node:crypto';
import { at } from '../lists.js';

export interface Chance {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

/** For live games, where the deck must be impossible to predict. */
export const secureChance: Chance = { below: (bound) => randomInt(bound) };

/** Repeatable chance, for tests, simulations and a computer player's guesses. */
export function seededChance(seed: number): Chance {
  let counter = scramble(seed);
  return {
    below(bound) {
      counter = (counter + 0x9e3779b9) | 0;
      return Math.floor((scramble(counter) / 2 ** 32) * bound);
    },
  };
}

// MurmurHash3's finalising constants: neighbouring inputs give unrelated outputs.
function scramble(input: number): number {
  const first = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

export function pick<T>(items: readonly T[], chance: Chance): T {
  return at(items, chance.below(items.length));
}

export function shuffled<T>(items: readonly T[], chance: Chance): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = chance.below(last + 1);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}
