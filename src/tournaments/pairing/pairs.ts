import blossom from 'edmonds-blossom-fixed';
import { at, range } from '../../lists.js';
import type { Costs } from './groups.js';

// Each outweighs any sum of those below it.
const SECOND_BYE = 1e12;
const REPEAT = 1e9;
const POINTS_APART = 1000;
const HEAVIEST = 100 * SECOND_BYE;

interface Past {
  readonly byes: number;
  /** Positive for someone who has moved first more often than not. */
  readonly firsts: number;
}

/** The best pairs of players, who are named by their index. With an odd number, one is left alone. */
export function pairsOf({ points, meetings }: Costs, pasts: readonly Past[]): number[][] {
  const count = points.length;
  const lowest = Math.min(...points);
  const apart = (one: number, other: number) => Math.round(POINTS_APART * (2 * (one - other)) ** 2);

  function costOf(one: number, other: number): number {
    // The bye is an extra player, who has the lowest score.
    if (other === count) return SECOND_BYE * at(pasts, one).byes + 4 * apart(at(points, one), lowest);
    const sameWant = Math.max(0, 4 * at(pasts, one).firsts * at(pasts, other).firsts);
    return (
      REPEAT * at(at(meetings, one), other) + apart(at(points, one), at(points, other)) + Math.round(sameWant)
    );
  }

  const edges = range(count + (count % 2)).flatMap((other) =>
    range(other).map((one): [number, number, number] => [one, other, HEAVIEST - costOf(one, other)]),
  );
  return blossom(edges, true).flatMap((other, one) =>
    one < other ? [other === count ? [one] : [one, other]] : [],
  );
}
