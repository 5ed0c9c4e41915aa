import { at, range } from '../../lists.js';
import { type Chance, pick, shuffled } from '../chance.js';
import type { CartagenaOptions } from './options.js';
import { crewSizeOf } from './options.js';
import { CARDS_PER_SYMBOL, ENTRANCE, FIRST_HAND, ROW_LENGTH, SYMBOLS } from './pieces.js';
import type { CartagenaPosition } from './position.js';

/** The two sides of each segment; a digit is an index into `SYMBOLS`. */
export const SEGMENTS = [
  ['012345', '351402'],
  ['130524', '425031'],
  ['204153', '543210'],
  ['315240', '052413'],
  ['421503', '143052'],
  ['530412', '240135'],
] as const;

export function setUp(options: CartagenaOptions, seats: number, chance: Chance): CartagenaPosition {
  const { mode } = options;
  const tunnel = shuffled(SEGMENTS, chance).flatMap((sides) =>
    [...pick(sides, chance)].map((digit) => at(SYMBOLS, Number(digit))),
  );
  const deck = shuffled(
    SYMBOLS.flatMap((card) => range(CARDS_PER_SYMBOL).map(() => card)),
    chance,
  );
  return {
    is: 'position',
    mode,
    tunnel,
    pirates: range(seats).map(() => range(crewSizeOf(options)).map(() => ENTRANCE)),
    hands: range(seats).map(() => deck.splice(0, FIRST_HAND)),
    row: mode === 'tortuga' ? deck.splice(0, ROW_LENGTH) : [],
    deck,
    discards: [],
    turn: 0,
    actionsTaken: 0,
  };
}
