import { describe, expect, it } from 'vitest';
import { searchFrom } from '../../../../src/games/cartagena/computer/best-line.js';
import { candidatesSeen, largestError } from '../../../../src/games/cartagena/computer/errors.js';
import { handGuesser } from '../../../../src/games/cartagena/computer/inference.js';
import { actionsOf } from '../../../../src/games/cartagena/computer/line.js';
import { networkOpinion } from '../../../../src/games/cartagena/computer/network.js';
import { EVERY_TURN, QUICK } from '../../../../src/games/cartagena/computer/turn-search.js';
import { cartagena } from '../../../../src/games/cartagena/index.js';
import { outcomeOf } from '../../../../src/games/cartagena/moves.js';
import { MODES } from '../../../../src/games/cartagena/pieces.js';
import { seededChance } from '../../../../src/games/chance.js';
import { playGame, simulate } from '../../../../src/games/simulate.js';
import { range, total } from '../../../../src/lists.js';
import { inSoak } from '../../../support/soak.js';
import { forward, gameOf, moverView, play, position } from '../positions.js';

describe.each(['casual', 'keen'])('%s', (level) => {
  it('takes a leap of a whole tunnel, however it errs', () => {
    const start = position({
      pirates: [
        [3, 9, 15],
        [21, 27],
      ],
      hands: [['key', 'skull', 'hat']],
      actionsTaken: 2,
    });
    for (const seed of range(30))
      expect(cartagena.plan(moverView(start), level, seededChance(seed))).toMatchObject([{ card: 'key' }]);
  });

  it.each(MODES)(
    'in %s never walks back over a third of the tunnel for one card, while it holds five',
    (mode) => {
      const events = range(10).flatMap((seed) => {
        const { before, steps } = gameOf(mode, [level, level], seed);
        return before.flatMap(
          (start, index) =>
            (start.hands[start.turn].length >= 5 && outcomeOf(moverView(start), steps[index].action)) || [],
        );
      });
      expect(events.length).toBeGreaterThan(200);
      expect(
        events.filter((event) => event.type === 'back' && event.drew === 1 && event.from - event.to > 12),
      ).toEqual([]);
    },
  );
});

it.each([
  ['casual', 'easy'],
  ['keen', 'casual'],
  ['normal', 'keen'],
])('%s wins most games against %s, but not all', (...players) => {
  const { wins } = simulate(cartagena, { options: { mode: 'jamaica' }, players, games: 40, seed: 1 });
  expect(wins[0]).toBeGreaterThan(22);
  expect(wins[1]).toBeGreaterThan(1);
});

it.each([
  ['casual', 'easy'],
  ['normal', 'keen'],
])('%s wins more than its share of Tortuga against two at %s, who hurry', (level, below) => {
  const players = [below, level, below];
  const { wins } = simulate(cartagena, { options: { mode: 'tortuga' }, players, games: 40, seed: 1 });
  expect(wins[1]).toBeGreaterThan(16);
});

it.each([
  ['casual', 'easy'],
  ['keen', 'casual'],
  ['normal', 'keen'],
])('%s wins more than its share of the shortest Jamaica against four at %s', (level, below) => {
  const wins = range(5).map((seat) => {
    const players = Array(5).fill(below).with(seat, level);
    return simulate(cartagena, { options: { mode: 'jamaica', pirates: 3 }, players, games: 30, seed: seat })
      .wins[seat];
  });
  expect(total(wins)).toBeGreaterThanOrEqual((1.2 * 150) / 5);
});

describe('errors', () => {
  const viewsOf = (seats) => gameOf('jamaica', Array(seats).fill('easy'), 1).before.map(moverView);

  it('are never made by `normal` in a duel, nor by the level of hints', () => {
    for (const view of viewsOf(2)) expect(largestError(view, 'normal')).toBe(0);
    for (const seats of [2, 3, 4, 5]) expect(largestError(viewsOf(seats)[0], 'hard')).toBe(0);
  });

  it('lose something at a full table, but never more than the largest error', () => {
    const chance = seededChance(1);
    const losses = viewsOf(5).map((view) => {
      const error = largestError(view, 'normal');
      const [{ line }] = candidatesSeen(searchFrom(view), 1, error, chance);
      const all = searchFrom(view).candidates(100, EVERY_TURN);
      return (all[0].score - all.find((each) => each.line === line).score) / error;
    });
    expect(Math.max(...losses)).toBeGreaterThan(0.1);
    expect(Math.max(...losses)).toBeLessThan(1);
  });
});

inSoak(() => {
  it.each(MODES)('the network wins more than its share of %s at a table of five', (mode) => {
    const strategy = (usesNetwork) => (view) =>
      actionsOf(
        searchFrom(view, usesNetwork ? networkOpinion(view) : undefined).candidates(1, QUICK)[0].line,
      );
    const strategies = range(5).map((seat) => strategy(seat === 2));
    const winners = range(200).map((seed) => playGame(cartagena, { mode }, strategies, seed).end.winner);
    expect(winners.filter((seat) => seat === 2).length).toBeGreaterThan(50);
  });
});

describe('a guess at a rival’s hand', () => {
  // A key would take a pirate from the cell to 33.
  const start = position({
    pirates: [
      [3, 9, 15],
      [21, 27],
    ],
    hands: [['hat', 'hat', 'hat', 'skull', 'dagger', 'pistol'], ['pistol']],
  });
  const { position: after, events } = play(start, forward('hat', 0), forward('hat', 0), forward('hat', 0));

  function shareWithKey(recent) {
    const guess = handGuesser(moverView(after), recent, 400, seededChance(1));
    const hands = range(400).map(() => guess()[0]);
    expect(new Set(hands.map((hand) => hand.length))).toEqual(new Set([3]));
    return hands.filter((hand) => hand.includes('key')).length / hands.length;
  }

  it('seldom has the card that the rival would have played', () => {
    expect(shareWithKey([])).toBeGreaterThan(0.35);
    expect(shareWithKey(events)).toBeLessThan(shareWithKey([]) - 0.05);
  });
});
