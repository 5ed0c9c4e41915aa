import { total } from '../lists.js';
// Tie-breaks as FIDE's rules of 2023 have them. At a larger table, the opponents' mean stands for the one opponent.

export interface RoundScore {
  readonly points: number;
  /** Those really played against, by index. None for a bye, or a game of two that was forfeited. */
  readonly opponents: readonly number[];
}

export interface Scorecard {
  readonly scores: readonly RoundScore[];
  /** Rounds that went by after the player had withdrawn. */
  readonly missed: number;
}

/** Sums of thirds and quarters must compare as equal when they are. */
const exact = (value: number) => Math.round(value * 1e6) / 1e6;

export function totalOf({ scores }: Scorecard): number {
  return exact(scores.reduce((sum, { points }) => sum + points, 0));
}

/** A missed round counts as a draw, so that a withdrawal costs that player's past opponents nothing. */
const strengthOf = (card: Scorecard) => totalOf(card) + card.missed / 2;

/** A round with no opponent counts as one against an equal. */
function oppositionIn({ opponents }: RoundScore, own: Scorecard, cards: readonly Scorecard[]): number {
  const strengths = cards.filter((_, index) => opponents.includes(index)).map(strengthOf);
  return strengths.length === 0 ? totalOf(own) : total(strengths) / strengths.length;
}

/** The sum of the opponents' points. */
export function buchholz(own: Scorecard, cards: readonly Scorecard[]): number {
  return exact(
    own.scores.reduce((sum, score) => sum + oppositionIn(score, own, cards), own.missed * totalOf(own)),
  );
}

/** The sum of the opponents' points, each times the points scored against them. */
export function sonnebornBerger(own: Scorecard, cards: readonly Scorecard[]): number {
  return exact(own.scores.reduce((sum, score) => sum + score.points * oppositionIn(score, own, cards), 0));
}
