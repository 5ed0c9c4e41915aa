import { z } from 'zod';

const POINTS_KEPT = 100;

export const ratingHistorySchema = z.object({
  /** The rating before the first of `points`. For someone who was rated before histories were kept, it is not a newcomer's. */
  before: z.int(),
  /** The rating after a game, oldest first. */
  points: z.array(z.object({ time: z.number(), rating: z.int() })),
});

export type RatingHistory = z.infer<typeof ratingHistorySchema>;

/** Drops the point whose neighbours are closest in time, so that a long history keeps its ends and its shape. */
function thinned(points: RatingHistory['points']): RatingHistory['points'] {
  const gaps = points.map((_, index) => {
    const [earlier, later] = [points[index - 1], points[index + 1]];
    return earlier && later ? later.time - earlier.time : Number.POSITIVE_INFINITY;
  });
  return points.toSpliced(gaps.indexOf(Math.min(...gaps)), 1);
}

export function withChange(
  history: RatingHistory | null,
  { from, to }: { readonly from: number; readonly to: number },
  endedAt: number,
): RatingHistory {
  const { before, points } = history ?? { before: from, points: [] };
  // Results can be recorded in another order than their games ended in.
  const time = Math.max(endedAt, points.at(-1)?.time ?? endedAt);
  const longer = [...points, { time, rating: to }];
  return { before, points: longer.length > POINTS_KEPT ? thinned(longer) : longer };
}
