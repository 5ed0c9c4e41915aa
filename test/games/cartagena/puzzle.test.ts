import { describe, expect, it } from 'vitest';
import { findPuzzle } from '../../../scripts/puzzles/search.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { FIRST_DAY, puzzleOn, readBook } from '../../../src/games/cartagena/puzzles.js';
import { winnerOf } from '../../../src/games/cartagena/tunnel.js';
import { seededChance } from '../../../src/games/chance.js';
import { dayAt, difficultyOn } from '../../../src/games/puzzle.js';
import { range } from '../../../src/lists.js';
import { unwrap } from '../../../src/result.js';
import { sized } from '../../support/soak.js';
import { back, forward, moverView, play, withHiddenShuffled } from './positions.js';

const MONDAY = dayAt(Date.UTC(2027, 0, 4));

const startOf = ({ position, options, seats }) => unwrap(cartagena.readPosition(position, options, seats));

/** Every way to play the turn, through the rules themselves. */
function turnsFrom(start) {
  return cartagena.legalActions(moverView(start)).flatMap((action) => {
    const step = play(start, action);
    if (step.endsTurn)
      return [{ wins: winnerOf(step.position) !== null, reveals: false, events: step.events }];
    return turnsFrom(step.position).map((rest) => ({
      ...rest,
      reveals: step.reveals || rest.reveals,
      events: [...step.events, ...rest.events],
    }));
  });
}

const DAYS = readBook().length;

describe('the puzzles', () => {
  const week = range(7).map((day) => puzzleOn(MONDAY + day));
  // The last is the one that the script would add to the book next.
  const puzzles = [
    ...range(sized(7, DAYS)).map((day) => puzzleOn(FIRST_DAY + day)),
    findPuzzle(FIRST_DAY + DAYS),
  ];

  it('can each be won in one to four ways, of which none needs an unseen card', () => {
    for (const puzzle of puzzles) {
      const turns = turnsFrom(withHiddenShuffled(startOf(puzzle), null, seededChance(1)));
      const winning = turns.filter(({ wins }) => wins);
      expect({ all: turns.length, winning: winning.length }).toEqual(puzzle.ways);
      expect([1, 2, 3, 4]).toContain(winning.length);
      expect(turns.filter(({ reveals }) => reveals)).toEqual([]);
    }
  });

  it('have answers that win', () => {
    for (const puzzle of puzzles) {
      const [first, ...rest] = puzzle.answer.map((event) =>
        event.type === 'forward' ? forward(event.card, event.from) : back(event.from),
      );
      const start = startOf(puzzle);
      expect(winnerOf(play(start, first, ...rest).position)).toBe(start.turn);
    }
  });

  it('cannot be won by boarding or leaping as far as possible with each card', () => {
    for (const puzzle of puzzles) {
      let now = startOf(puzzle);
      for (let isOver = false; !isOver; ) {
        const steps = cartagena.legalActions(moverView(now)).map((action) => play(now, action));
        const gain = ({ events: [event] }) =>
          event?.type === 'forward' ? event.to - event.from + (event.to === 37 ? 100 : 0) : 0;
        ({ position: now, endsTurn: isOver } = steps.reduce((best, step) =>
          gain(step) > gain(best) ? step : best,
        ));
      }
      expect(winnerOf(now)).toBeNull();
    }
  });

  it('grow harder from Monday to Sunday', () => {
    const rarities = week.map(({ ways }) => ways.all / ways.winning);
    expect(rarities).toEqual([...new Set(rarities)].sort((one, other) => one - other));
  });

  it('start again after the last, on the same weekday, and go back before the first', () => {
    expect(difficultyOn(FIRST_DAY + DAYS)).toBe(difficultyOn(FIRST_DAY));
    expect(puzzleOn(MONDAY + DAYS)).toEqual(week[0]);
    expect(puzzleOn(MONDAY - 2 * DAYS)).toEqual(week[0]);
    expect(new Set(readBook()).size).toBe(DAYS);
  });

  it('are the same in every release, as buttons and shared results name only the day', () => {
    expect(
      week.map((puzzle) =>
        startOf(puzzle)
          .pirates.map((crew) => crew.join(' '))
          .join(' / '),
      ),
    ).toEqual([
      '33 37 37 37 37 37 / 5 11 12 16 17 19 / 34 34 37 37 37 37',
      '33 37 37 37 37 37 / 11 15 15 37 37 37 / 30 37 37 37 37 37',
      '30 37 37 37 37 37 / 24 31 37 37 37 37 / 22 28 30 37 37 37',
      '26 33 37 37 37 37 / 29 29 37 37 37 37 / 23 26 27 35 37 37',
      '4 13 37 37 37 37 / 20 32 34 37 37 37 / 27 35 37 37 37 37',
      '31 37 37 37 37 37 / 13 15 23 37 37 37 / 29 33 37 37 37 37',
      '23 27 32 37 37 37 / 23 27 37 37 37 37 / 20 27 37 37 37 37',
    ]);
  });
});
