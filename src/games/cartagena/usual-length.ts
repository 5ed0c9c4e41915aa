import { at } from '../../lists.js';
import type { CartagenaOptions } from './options.js';
import { crewSizeOf } from './options.js';
import type { Mode } from './pieces.js';
import { SMALLEST_CREW } from './pieces.js';

/** The mean of games between two `normal` players, from the smallest crew up. A test compares these with new games. */
const TURNS: Record<Mode, readonly number[]> = { jamaica: [7, 9, 10, 11], tortuga: [8, 9, 11, 12] };

/** About how many turns each player makes. */
export function usualLength(options: CartagenaOptions): number {
  return at(TURNS[options.mode], crewSizeOf(options) - SMALLEST_CREW);
}
