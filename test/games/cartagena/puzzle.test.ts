import { beforeAll, describe, expect, it } from 'vitest';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { puzzleOn } from '../../../src/games/cartagena/puzzle.js';
import { winnerOf } from '../../../src/games/cartagena/tunnel.js';
import { seededChance } from '../../../src/games/chance.js';
import { dayAt } from '../../../src/games/puzzle.js';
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

/** The later days take most of the time to find. */
const DAYS = sized(4, 7);

describe('a week of puzzles', () => {
  let week: ReturnType<typeof puzzleOn>[];
  beforeAll(() => {
    week = range(DAYS).map((day) => puzzleOn(MONDAY + day));
  }, 120_000);

  it('can each be won in one to four ways, of which none needs an unseen card', () => {
    for (const puzzle of week) {
      const turns = turnsFrom(withHiddenShuffled(startOf(puzzle), null, seededChance(1)));
      const winning = turns.filter(({ wins }) => wins);
      expect({ all: turns.length, winning: winning.length }).toEqual(puzzle.ways);
      expect([1, 2, 3, 4]).toContain(winning.length);
      expect(turns.filter(({ reveals }) => reveals)).toEqual([]);
    }
  });

  it('has answers that win', () => {
    for (const puzzle of week) {
      const [first, ...rest] = puzzle.answer.map((event) =>
        event.type === 'forward' ? forward(event.card, event.from) : back(event.from),
      );
      const start = startOf(puzzle);
      expect(winnerOf(play(start, first, ...rest).position)).toBe(start.turn);
    }
  });

  it('cannot be won by boarding or leaping as far as possible with each card', () => {
    for (const puzzle of week) {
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

  it('grows harder from Monday to Sunday', () => {
    const rarities = week.map(({ ways }) => ways.all / ways.winning);
    expect(rarities).toEqual([...new Set(rarities)].sort((one, other) => one - other));
  });

  it('is the same in every release, as buttons and shared results name only the day', () => {
    expect(
      week.map((puzzle) =>
        startOf(puzzle)
          .pirates.map((crew) => crew.join(' '))
          .join(' / '),
      ),
    ).toEqual(
      [
        '33 37 37 37 37 37 / 5 11 12 16 17 19 / 34 34 37 37 37 37',
        '33 37 37 37 37 37 / 11 15 15 37 37 37 / 30 37 37 37 37 37',
        '30 37 37 37 37 37 / 24 31 37 37 37 37 / 22 28 30 37 37 37',
        '26 33 37 37 37 37 / 29 29 37 37 37 37 / 23 26 27 35 37 37',
        '4 13 37 37 37 37 / 20 32 34 37 37 37 / 27 35 37 37 37 37',
        '31 37 37 37 37 37 / 13 15 23 37 37 37 / 29 33 37 37 37 37',
        '23 27 32 37 37 37 / 23 27 37 37 37 37 / 20 27 37 37 37 37',
      ].slice(0, DAYS),
    );
  });
});
