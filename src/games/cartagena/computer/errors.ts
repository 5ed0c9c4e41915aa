// How much the levels below `hard` misjudge.
// Luck counts for more at a larger table and in a shorter game. Larger errors keep the levels apart there.

import type { Chance } from '../../chance.js';
import type { Level } from '../../game.js';
import { FULL_CREW } from '../pieces.js';
import { crewSize } from '../tunnel.js';
import type { CartagenaView } from '../view.js';
import { WON } from './evaluator.js';
import { type Candidate, EVERY_TURN, type TurnSearch } from './turn-search.js';

/** With full crews, at tables of two to five. `easy` counts in spaces, and the others in log odds. */
const ERRORS: Partial<Record<Level, readonly number[]>> = {
  easy: [5, 11, 12, 13],
  casual: [0.39, 0.9, 1.1, 1.4],
  keen: [0.15, 0.62, 0.75, 0.95],
  normal: [0, 0.58, 0.65, 0.73],
  sharp: [0, 0.52, 0.56, 0.62],
};

/** With open hands, looking ahead gains more. Without this, `sharp` would be much nearer to `hard` than to `normal`. */
const SHARP_IN_TORTUGA = 1.25;

/** How many of the best lines a player who errs chooses among. */
const LINES_SEEN = 32;

/** A player never takes a choice that looks worse than the best by more than this. */
export function largestError(view: CartagenaView, level: Level): number {
  const missingPirates = FULL_CREW - crewSize(view);
  const factor = level === 'sharp' && view.mode === 'tortuga' ? SHARP_IN_TORTUGA : 1;
  return (ERRORS[level]?.[view.pirates.length - 2] ?? 0) * (1 + missingPirates / 3) * factor;
}

export const misjudged = (worth: number, error: number, chance: Chance) =>
  worth + (chance.below(100) / 100) * error;

/** The lines that look best to a player who errs by up to `error`, best first. */
export function candidatesSeen(
  search: TurnSearch,
  wanted: number,
  error: number,
  chance: Chance,
): Candidate[] {
  if (error === 0) return search.candidates(wanted, EVERY_TURN);
  return search
    .candidates(LINES_SEEN, EVERY_TURN)
    .map(({ line, score }) => ({ line, score: Math.min(WON, misjudged(score, error, chance)) }))
    .sort((left, right) => right.score - left.score)
    .slice(0, wanted);
}
