/** Places from 1 for these scores, highest first; equal scores share a place. */
export function placesByScore(scores: readonly number[]): number[] {
  return scores.map((score) => 1 + scores.filter((other) => other > score).length);
}
