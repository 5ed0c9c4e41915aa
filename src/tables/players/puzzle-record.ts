// What a player has done with one game's daily puzzles.
import { z } from 'zod';
import type { PuzzleDay } from '../../games/puzzle.js';
import { StoredKind } from '../storage/stored-kind.js';

const playSchema = z.object({
  day: z.int(),
  outcome: z.enum(['open', 'solved', 'given-up']),
  /** Turns that were played to their end and did not win. */
  misses: z.int(),
  /** The moves of the latest miss, so that a press that arrives twice counts once. */
  lastMiss: z.string(),
  isShared: z.boolean(),
});

const recordSchema = z.object({
  /** The latest two days that were played. */
  plays: z.array(playSchema),
  /** The days in a row that were solved, up to `lastSolved`. */
  streak: z.int(),
  lastSolved: z.int(),
});

export type PuzzlePlay = z.infer<typeof playSchema>;
export type PuzzleRecord = z.infer<typeof recordSchema>;

/** By the game's id. */
export const puzzlesKind = new StoredKind(z.object({ games: z.record(z.string(), recordSchema) }));

export const NO_PUZZLES: PuzzleRecord = { plays: [], streak: 0, lastSolved: 0 };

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
      lastMiss: '',
      isShared: false,
    }
  );
}

/** The streak that solving this day's puzzle would add to, or has added to. */
export function streakOn(record: PuzzleRecord, day: PuzzleDay): number {
  const isGivenUp = record.lastSolved < day && playOn(record, day).outcome === 'given-up';
  return record.lastSolved >= day - 1 && !isGivenUp ? record.streak : 0;
}

export type PuzzleEvent =
  { readonly type: 'solved' | 'given-up' | 'shared' } | { readonly type: 'missed'; readonly moves: string };

function playAfter(play: PuzzlePlay, event: PuzzleEvent): PuzzlePlay {
  if (event.type === 'shared') return { ...play, isShared: true };
  if (play.outcome !== 'open') return play;
  if (event.type !== 'missed') return { ...play, outcome: event.type };
  return event.moves === play.lastMiss ? play : { ...play, misses: play.misses + 1, lastMiss: event.moves };
}

/** Only a day's first outcome counts, so a puzzle that is solved after its answer was shown adds nothing. */
export function recordAfter(record: PuzzleRecord, day: PuzzleDay, event: PuzzleEvent): PuzzleRecord {
  const play = playAfter(playOn(record, day), event);
  const plays = [...record.plays.filter((other) => other.day !== day), play]
    .sort((one, other) => one.day - other.day)
    .slice(-2);
  if (play.outcome !== 'solved' || day <= record.lastSolved) return { ...record, plays };
  return { plays, streak: streakOn(record, day) + 1, lastSolved: day };
}
