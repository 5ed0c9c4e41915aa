// Adds weeks to the book of daily puzzles, in about ten seconds each. The days that it has stay as they are.
// Usage: npm run puzzles -- [WEEKS]
import { existsSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BOOK_FILE, FIRST_DAY, readBook } from '../../src/games/cartagena/puzzles.js';
import { DIFFICULTIES, startOfDay } from '../../src/games/puzzle.js';
import { range } from '../../src/lists.js';
import { findPuzzle } from './search.js';

const weeks = Number(process.argv[2] ?? 52);
const book = existsSync(BOOK_FILE) ? readBook() : [];

for (const _ of range(weeks)) {
  const monday = FIRST_DAY + book.length;
  book.push(...range(DIFFICULTIES).map((weekday) => JSON.stringify(findPuzzle(monday + weekday))));
  writeFileSync(BOOK_FILE, gzipSync(book.join('\n'), { level: 9 }));
}
console.log(`The puzzles start again on ${new Date(startOfDay(FIRST_DAY + book.length)).toDateString()}.`);
