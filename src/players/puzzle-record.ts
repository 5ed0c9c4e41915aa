// What a player has done with one game's daily puzzles.
import { z } from 'zod';
import type { PuzzleDay } from '../games/puzzle.js';
import { migration, StoredKind } from '../store/stored-kind.js';
import { REQUESTS_REMEMBERED } from '../tables/limits.js';

const playSchema = z.object({
  day: z.int(),
  outcome: z.enum(['open', 'solved', 'given-up']),
  /** Turns that were played to their end and did not win. */
  misses: z.int(),
  /** The ids of the requests that made the latest misses, so that one that arrives twice counts once. */
  missedBy: z.array(z.string()),
  isShared: z.boolean(),
});

/** Days in a row that were solved. */
const streakSchema = z.object({ first: z.int(), last: z.int() });

const recordSchema = z.object({
  /** The latest two days that were played. */
  plays: z.array(playSchema),
  /** The latest two, oldest first. Yesterday's puzzle can still join them. */
  streaks: z.array(streakSchema),
});

type Streak = z.infer<typeof streakSchema>;
export type PuzzlePlay = z.infer<typeof playSchema>;
export type PuzzleRecord = z.infer<typeof recordSchema>;

const format1Schema = z.object({
  plays: z.array(playSchema.omit({ missedBy: true })),
  streak: z.int(),
  lastSolved: z.int(),
});

/** Format 1 kept one streak, and left out of it a day that was solved after the next. */
function fromFormat1({ plays, streak, lastSolved }: z.infer<typeof format1Schema>): PuzzleRecord {
  const counted = streak > 0 ? [{ first: lastSolved - streak + 1, last: lastSolved }] : [];
  const solvedDays = plays.filter(({ outcome }) => outcome === 'solved').map(({ day }) => day);
  return {
    plays: plays.map((play) => ({ ...play, missedBy: [] })),
    streaks: solvedDays.reduce(withSolved, counted),
  };
}

/** By the game's id. */
export const puzzlesKind = new StoredKind(z.object({ games: z.record(z.string(), recordSchema) }), [
  migration(z.object({ games: z.record(z.string(), format1Schema.transform(fromFormat1)) }), (read) => read),
]);

export const NO_PUZZLES: PuzzleRecord = { plays: [], streaks: [] };

/** Yesterday's puzzle still counts, so that midnight does not take it from someone who has it open. */
export function countsOn(today: PuzzleDay, day: PuzzleDay): boolean {
  return day === today || day === today - 1;
}

export function playOn({ plays }: PuzzleRecord, day: PuzzleDay): PuzzlePlay {
  return (
    plays.find((play) => play.day === day) ?? {
      day,
      outcome: 'open',
      misses: 0,
      missedBy: [],
      isShared: false,
    }
  );
}

/** The streak that this day is part of, or that solving its puzzle would continue. */
export function streakOn(record: PuzzleRecord, day: PuzzleDay): number {
  if (playOn(record, day).outcome === 'given-up') return 0;
  const streak = record.streaks.find(({ first, last }) => first <= day && last >= day - 1);
  return streak ? streak.last - streak.first + 1 : 0;
}

function withSolved(streaks: readonly Streak[], day: PuzzleDay): Streak[] {
  const joined = streaks.filter(({ first, last }) => first <= day + 1 && last >= day - 1);
  const days = [day, ...joined.flatMap(({ first, last }) => [first, last])];
  const others = streaks.filter((streak) => !joined.includes(streak));
  return [...others, { first: Math.min(...days), last: Math.max(...days) }]
    .sort((one, other) => one.first - other.first)
    .slice(-2);
}

export type PuzzleEvent =
  | { readonly type: 'solved' | 'given-up' | 'shared' }
  | { readonly type: 'missed'; readonly requestId: string };

function playAfter(play: PuzzlePlay, event: PuzzleEvent): PuzzlePlay {
  if (event.type === 'shared') return { ...play, isShared: true };
  if (play.outcome !== 'open') return play;
  if (event.type !== 'missed') return { ...play, outcome: event.type };
  if (play.missedBy.includes(event.requestId)) return play;
  const missedBy = [...play.missedBy, event.requestId].slice(-REQUESTS_REMEMBERED);
  return { ...play, misses: play.misses + 1, missedBy };
}

/** Only a day's first outcome counts, so a puzzle that is solved after its answer was shown adds nothing. */
export function recordAfter(record: PuzzleRecord, day: PuzzleDay, event: PuzzleEvent): PuzzleRecord {
  const play = playAfter(playOn(record, day), event);
  const plays = [...record.plays.filter((other) => other.day !== day), play]
    .sort((one, other) => one.day - other.day)
    .slice(-2);
  return { plays, streaks: play.outcome === 'solved' ? withSolved(record.streaks, day) : record.streaks };
}
