import { expect, test } from 'vitest';
import { cartagena } from '../../src/games/cartagena/index.js';
import { MAX_ACTIONS } from '../../src/games/record.js';
import { playGame, simulate, strategyOf } from '../../src/games/simulate.js';
import { voyage } from '../../src/games/voyage/index.js';

const options = { mode: 'jamaica' };

test('wins are counted by seat, and a seed repeats them', () => {
  const run = (seed) => simulate(cartagena, { options, players: ['random', 'easy'], games: 20, seed });
  expect(run(1)).toMatchObject({ wins: [0, 20], unfinished: 0 });
  expect(run(1)).toEqual(run(1));
  expect(run(2).meanTurns).not.toBe(run(1).meanTurns);
});

test('mean turns are per player', () => {
  let turns = 0;
  const counting = {
    ...cartagena,
    apply(...args) {
      const step = cartagena.apply(...args);
      if (step.value.endsTurn) turns++;
      return step;
    },
  };
  const { meanTurns } = simulate(counting, { options, players: ['easy', 'easy', 'easy'], games: 4, seed: 1 });
  expect(meanTurns).toBe(turns / 12);
});

test('a seed gives the same deal whoever plays', () => {
  const deal = (levels) =>
    playGame(
      cartagena,
      options,
      levels.map((level) => strategyOf(cartagena, level)),
      7,
    ).start;
  expect(deal(['easy', 'random'])).toEqual(deal(['random', 'easy']));
});

test('a game that nobody can win is stopped and reported', () => {
  const endless = {
    ...cartagena,
    apply: (position, action) => ({ ok: true, value: { position, action, events: [], endsTurn: true } }),
  };
  expect(simulate(endless, { options, players: ['random', 'random'], games: 1, seed: 1 })).toEqual({
    wins: [0, 0],
    meanTurns: MAX_ACTIONS / 2,
    unfinished: 1,
  });
});

test('a player with no action causes an error, not an endless loop', () => {
  expect(() => playGame(cartagena, options, [() => [], () => []], 1)).toThrow('Seat 0 has no action');
});

test('lobby choices are made for the players', () => {
  const race = voyage.optionsSchema.parse({ variant: 'race' });
  const { wins } = simulate(voyage, {
    options: race,
    players: ['random', 'easy', 'hard'],
    games: 5,
    seed: 1,
  });
  expect(wins[0] + wins[1] + wins[2]).toBe(5);
});
