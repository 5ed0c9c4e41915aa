import { isRace, type Ruleset } from './view.js';

// These numbers are fitted to games of two `normal` players. A test compares them with new games.
const RACE_TURNS = 18;
const TURNS_PER_CARGO_TOKEN = 4.5;
/** An expedition's nearest ports go first, so each further one takes longer. */
const expeditionTurns = (ports: number) => 1.1 * ports ** 1.22;
const SHARE_WITH_WIND = 0.83;

/** About how many turns each player makes. */
export function usualLength(ruleset: Ruleset): number {
  if (isRace(ruleset)) return RACE_TURNS;
  const { variant, goal, windy } = ruleset;
  // An expedition's first token is free, and a cargo game needs one mandatory cargo, which earns two.
  const turns = variant === 'cargo' ? TURNS_PER_CARGO_TOKEN * Math.max(goal, 2) : expeditionTurns(goal - 1);
  return Math.round(turns * (windy ? SHARE_WITH_WIND : 1));
}
