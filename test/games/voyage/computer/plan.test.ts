import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/games/chance.js';
import { LEVELS } from '../../../../src/games/game.js';
import { playGame, simulate, strategyOf } from '../../../../src/games/simulate.js';
import { meanTurnsFor } from '../../../../src/games/voyage/computer/mean-turns.js';
import { bestEstimate } from '../../../../src/games/voyage/computer/next-port.js';
import { voyage } from '../../../../src/games/voyage/index.js';
import { shortestDetour } from '../../../../src/games/voyage/navigation/detour.js';
import { range } from '../../../../src/lists.js';
import {
  cargoGame,
  dotOf,
  EVERY_TABLE,
  expedition,
  IDLE_CARD,
  map,
  OPEN_SEA,
  offPort,
  play,
} from '../sea.js';

const planOf = (position, level) => voyage.plan(voyage.view(position, 0), level, seededChance(1));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

it.each(EVERY_TABLE)('every level finishes a game of %j', (options) => {
  for (const level of LEVELS) {
    expect(simulate(voyage, { options, players: [level, level], games: 3, seed: 2 }).unfinished).toBe(0);
  }
});

it.each([
  ['race', 35],
  ['wind', 35],
  ['expedition', 60],
  ['cargo', 80],
])('a game of %s takes at most %i turns a player', (variant, budget) => {
  const options = { variant, map: 1 };
  expect(
    simulate(voyage, { options, players: ['normal', 'normal'], games: 20, seed: 1 }).meanTurns,
  ).toBeLessThan(budget);
});

it('knows the mean turns to a port: one for the next dot, and a sixth more for each within a roll', () => {
  expect([0, 1, 2, 3].map(meanTurnsFor)).toEqual([0, 1, expect.closeTo(7 / 6), expect.closeTo(49 / 36)]);
  expect(meanTurnsFor(101) - meanTurnsFor(94)).toBeCloseTo(2);
});

describe('an expedition’s tour', () => {
  const { ports } = map.expeditions[0];

  function byTryingAll(from, left, stops) {
    if (stops === 0) return 0;
    const via = (port) =>
      meanTurnsFor(map.distance(from, dotOf(port))) +
      byTryingAll(
        dotOf(port),
        left.filter((other) => other !== port),
        stops - 1,
      );
    return Math.min(...left.map(via));
  }

  it.each([14, 11])('to %i tokens is the quickest of all orders', (goal) => {
    const left = ports.filter((_, index) => index % 2 === 0);
    const visited = ports.filter((port) => !left.includes(port));
    for (const at of [OPEN_SEA, dotOf(visited[3])]) {
      const start = expedition({ at, visited }, {}, { goal });
      expect(bestEstimate(start, start.ships[0]).turns).toBeCloseTo(
        byTryingAll(at, left, goal - visited.length),
        1,
      );
    }
  });

  it.each(LEVELS)('is finished by %s when the roll reaches the last port', (level) => {
    const start = expedition({ at: offPort(ports[0], 3), visited: ports.slice(1) }, { roll: { die: 5 } });
    expect(play(start, ...planOf(start, level)).view.winner).toBe(0);
  });
});

describe('an offer', () => {
  const answer = (ship, offer, level) => planOf(cargoGame(ship, { offer }), level)[0].do;
  const cards = map.cargoes.map(({ number }) => number).filter((card) => card !== IDLE_CARD);
  const ruleset = cargoGame({ at: OPEN_SEA });
  const deals = cards
    .flatMap((card) => cards.filter((offer) => offer !== card).map((offer) => ({ card, offer })))
    .map(({ card, offer }) => {
      const ship = { ...ruleset.ships[0], mandatory: { card, loaded: false } };
      return {
        ship: { at: OPEN_SEA, mandatory: ship.mandatory },
        offer,
        detour: shortestDetour(ruleset, ship, offer).dots,
      };
    })
    .sort((left, right) => left.detour - right.detour);

  it.each(['normal', 'hard'])('is taken by %s for the shortest detour, and not for the longest', (level) => {
    const answers = [deals[0], deals.at(-1)].map(({ ship, offer }) =>
      answer({ ...ship, tokens: 1 }, offer, level),
    );
    expect(answers).toEqual(['accept', 'refuse']);
  });

  it('is refused by hard when the mandatory cargoes still needed earn enough tokens', () => {
    expect(answer({ ...deals[0].ship, tokens: 6 }, deals[0].offer, 'hard')).toBe('refuse');
  });
});

it('hard reaches 10 tokens sooner than by refusing every offer, or by accepting every one', () => {
  const turns = (strategy) =>
    mean(
      range(100).map(
        (seed) =>
          playGame(voyage, { variant: 'cargo', map: 1 }, [strategy], seed).steps.filter(
            (step) => step.endsTurn,
          ).length,
      ),
    );
  const always = (answer) => (view, chance) =>
    view.offer === null ? voyage.plan(view, 'normal', chance) : [{ do: answer }];
  expect(turns(strategyOf(voyage, 'hard')) + 1).toBeLessThan(
    Math.min(turns(always('refuse')), turns(always('accept'))),
  );
});
