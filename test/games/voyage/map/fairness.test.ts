import { describe, expect, test } from 'vitest';
import { seededChance, shuffled } from '../../../../src/games/chance.js';
import { loadMap } from '../../../../src/games/voyage/map/index.js';
import { WINDS, windShift } from '../../../../src/games/voyage/wind.js';
import { range } from '../../../../src/lists.js';

const map = loadMap(1);
const between = (from, to) => map.distance(map.port(from).dot, map.port(to).dot);

describe('the routes', () => {
  test('four lead from Odesa to Gdańsk, and no two share a third of their dots', () => {
    expect(map.routes).toHaveLength(4);
    for (const route of map.routes) {
      expect([route.dots[0], route.dots.at(-1)]).toEqual([map.port('odesa').dot, map.port('gdansk').dot]);
      for (const other of map.routes.filter((one) => one !== route)) {
        expect(route.dots.filter((dot) => other.dots.includes(dot)).length / route.dots.length).toBeLessThan(
          1 / 3,
        );
      }
    }
  });

  test.each([false, true])('each wins 22 to 28 of 100 races with random seats; wind: %s', (isWindy) => {
    const games = 20_000;
    const chance = seededChance(1);
    const headings = map.routes.map(({ dots }) =>
      dots.slice(1).map((dot, index) => map.heading(dots[index], dot)),
    );
    const wins = [0, 0, 0, 0];
    for (const _ of range(games)) {
      const seats = shuffled(range(4), chance);
      const sailed = [0, 0, 0, 0];
      for (let turn = 0; ; turn++) {
        const route = seats[turn % 4];
        const shift = isWindy ? windShift(headings[route][sailed[route]], WINDS[chance.below(4)]) : 0;
        sailed[route] += Math.max(0, chance.below(6) + 1 + shift);
        if (sailed[route] < headings[route].length) continue;
        wins[route]++;
        break;
      }
    }
    expect(Math.min(...wins) / games).toBeGreaterThan(0.22);
    expect(Math.max(...wins) / games).toBeLessThan(0.28);
  });
});

/** By starting port, the exact length of the shortest way through them all (Held and Karp). */
function shortestTours(ports) {
  const legs = ports.map((from) => ports.map((to) => between(from, to)));
  const lengths = [ports.map(() => Number.POSITIVE_INFINITY)];
  for (let set = 1; set < 1 << ports.length; set++) {
    lengths[set] = ports.map((_, start) => {
      const rest = set ^ (1 << start);
      if (rest > set) return Number.POSITIVE_INFINITY;
      return rest === 0
        ? 0
        : lengths[rest].reduce(
            (best, length, next) => Math.min(best, length + legs[start][next]),
            Number.POSITIVE_INFINITY,
          );
    });
  }
  return lengths.at(-1);
}

test('eight expedition cards of 14 ports have equal best tours, and no start is a tenth worse', {
  timeout: 60_000,
}, () => {
  expect(map.expeditions.map(({ ports }) => new Set(ports).size)).toEqual(range(8).map(() => 14));
  for (const { name, ports } of map.expeditions) {
    const tours = shortestTours(ports);
    const asListed = ports.slice(1).reduce((sum, port, index) => sum + between(ports[index], port), 0);
    expect([Math.min(...tours), asListed], name).toEqual([71, 71]);
    expect(Math.max(...tours), name).toBeLessThan(71 * 1.1);
  }
});

describe('the cargoes', () => {
  test('are numbered from 1, with the two of the worked example', () => {
    expect(map.cargoes.map(({ number }) => number)).toEqual(range(60).map((index) => index + 1));
    expect(map.cargo(7)).toEqual({ number: 7, from: 'tromso', to: 'maputo', goods: 'electric generators' });
    expect(map.cargo(11)).toEqual({ number: 11, from: 'singapore', to: 'hamburg', goods: 'chemicals' });
  });

  test('a third are short trips and the rest long, so that an offer is a real choice', () => {
    const hauls = map.cargoes.map(({ from, to }) => between(from, to));
    expect(hauls.filter((dots) => dots >= 2 && dots <= 5)).toHaveLength(21);
    expect(hauls.filter((dots) => dots >= 20 && dots <= 35)).toHaveLength(39);
  });
});
