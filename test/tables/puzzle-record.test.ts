import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_PUZZLES, playOn, puzzlesKind, recordAfter, streakOn } from '../../src/players/puzzle-record.js';

test('a streak is the days in a row that were solved, in whatever order', () => {
  const fate = fc.record({
    type: fc.constantFrom('solved', 'solved', 'solved', 'given-up', 'left'),
    playedAt: fc.constantFrom(0.5, 1.25, 1.75),
  });
  const property = fc.property(fc.array(fate, { minLength: 1, maxLength: 12 }), (fates) => {
    // Each puzzle is played on its own day, or on the next: before or after that day's.
    const plays = fates
      .map(({ type, playedAt }, day) => ({ type, day, time: day + playedAt }))
      .filter(({ type }) => type !== 'left')
      .sort((one, other) => one.time - other.time);
    const record = plays.reduce((soFar, { type, day }) => recordAfter(soFar, day, { type }), NO_PUZZLES);
    const lastBreak = fates.findLastIndex(({ type }) => type !== 'solved');
    expect(streakOn(record, fates.length)).toBe(fates.length - 1 - lastBreak);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('each request counts as one miss, however often and late it arrives', () => {
  const property = fc.property(fc.array(fc.constantFrom('a', 'b', 'c', 'd')), (ids) => {
    const record = ids.reduce(
      (soFar, requestId) => recordAfter(soFar, 1, { type: 'missed', requestId }),
      NO_PUZZLES,
    );
    expect(playOn(record, 1).misses).toBe(new Set(ids).size);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['its streak', 'open', 7, 9, 7],
  ['a day that its streak left out', 'solved', 1, 11, 2],
])('a record of format 1 opens with its tries and %s', (_, outcome, streak, lastSolved, wanted) => {
  const plays = [
    { day: 10, outcome, misses: 2, lastMiss: 'b36,e', isShared: false },
    { day: 11, outcome, misses: 0, lastMiss: '', isShared: false },
  ];
  const stored = JSON.stringify({ format: 1, games: { cartagena: { plays, streak, lastSolved } } });
  const record = puzzlesKind.decode(stored, 'key').games.cartagena;
  expect([playOn(record, 10).misses, streakOn(record, 10)]).toEqual([2, wanted]);
});
