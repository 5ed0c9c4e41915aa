// The daily puzzles, which `npm run puzzles` has found. Finding one takes seconds, so no player waits for that.

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { at } from '../../lists.js';
import { memoised } from '../../memoised.js';
import { packagePath } from '../../package-path.js';
import { dayAt, type Puzzle, type PuzzleDay } from '../puzzle.js';
import { eventSchema } from './actions.js';
import { optionsSchema } from './options.js';
import type { Cartagena } from './types.js';

/** A line of JSON for each day. It holds whole weeks, so a puzzle keeps its weekday when the book starts again. */
export const BOOK_FILE = packagePath('assets', 'cartagena-puzzles.jsonl.gz');
export const FIRST_DAY = dayAt(Date.UTC(2026, 11, 28));

const puzzleSchema = z.object({
  options: optionsSchema,
  seats: z.int(),
  position: z.looseObject({}),
  answer: z.array(eventSchema),
  ways: z.object({ all: z.int(), winning: z.int() }),
});

export function readBook(): string[] {
  return gunzipSync(readFileSync(BOOK_FILE)).toString().split('\n');
}

/** Every press on a puzzle needs it, and unpacking the book takes about 10 ms. */
export const puzzleOn = memoised((day: PuzzleDay): Puzzle<Cartagena> => {
  const book = readBook();
  const place = (day - FIRST_DAY) % book.length;
  return puzzleSchema.parse(JSON.parse(at(book, place < 0 ? place + book.length : place)));
});
