import { range } from '../lists.js';

/** Places from 1 for these scores, highest first; equal scores share a place. */
export function placesByScore(scores: readonly number[]): number[] {
  return scores.map((score) => 1 + scores.filter((other) => other > score).length);
}

/** The seat that has first place to itself, if one has. */
export function soleLeader(places: readonly number[]): number | null {
  const first = places.indexOf(1);
  return first >= 0 && first === places.lastIndexOf(1) ? first : null;
}

/** The seats in order of place, or in turn order if there are no places yet. */
export function seatsByPlace(seats: number, places: readonly number[] = []): number[] {
  return range(seats).sort((one, other) => (places[one] ?? 0) - (places[other] ?? 0));
}
