import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/lists.js';
import { roundRobin } from '../../src/tournaments/pairing/round-robin.js';
import { tableSizes } from '../../src/tournaments/pairing/swiss.js';
import { pointsAt } from '../../src/tournaments/standings.js';
import { sized } from '../support/soak.js';
import {
  expectFairSwiss,
  expectSoundStandings,
  pairsIn,
  repeatsIn,
  sizesUpTo,
  sum,
} from './pairing-checks.js';
import { simulate } from './simulated.js';

/** Every way to seat these players at tables of these sizes. */
function* seatings(players, [size, ...sizes]) {
  if (size === undefined) return yield [];
  for (let mask = 0; mask < 2 ** players.length; mask++) {
    const table = players.filter((_, index) => mask & (1 << index));
    const isCanonical = mask & 1 || sizes.at(-1) < size;
    if (table.length !== size || !isCanonical) continue;
    for (const rest of seatings(
      players.filter((player) => !table.includes(player)),
      sizes,
    ))
      yield [table, ...rest];
  }
}

describe.each(sizesUpTo(16))('a round robin of %i', (players) => {
  test('has everyone meet once, play once a round, sit out once at most, and move first half the time', () => {
    const rounds = roundRobin(players);
    const games = rounds.flat();
    expect(games.flatMap(pairsIn).sort()).toEqual(pairsIn(range(players)).sort());
    for (const round of rounds) expect(new Set(round.flat()).size).toBe(players - (players % 2));
    for (const player of range(players))
      expect(
        Math.abs(games.filter(([first]) => first === player).length - (players - 1) / 2),
      ).toBeLessThanOrEqual(0.5);
  });

  test('ends with everyone who stayed scored on the same opponents, whoever withdraws and when', () => {
    const property = fc.property(fc.nat(), fc.nat(3), (seed, withdrawals) => {
      const tournament = simulate({ format: 'round-robin', players, seed, withdrawals });
      const stayed = expectSoundStandings(tournament).filter(({ hasQuit }) => !hasQuit);
      const among = tournament.pairings.filter((pairing) =>
        pairing.players.every((entrant) => stayed.some((row) => row.entrant === entrant)),
      );
      expect(among.filter(({ result }) => result.ending === 'played')).toHaveLength(
        (stayed.length * (stayed.length - 1)) / 2,
      );
      for (const { entrant, points } of stayed)
        expect(points).toBe(
          sum(
            among.map((pairing) =>
              pairing.players.includes(entrant) ? pointsAt(pairing, pairing.players.indexOf(entrant)) : 0,
            ),
          ),
        );
    });
    fc.assert(property, { seed: players, numRuns: sized(5, 15) });
  });
});

describe.each([2, 3, 4, 5])('Swiss at tables of up to %i', (tableSize) => {
  const swiss = (more) => simulate({ format: 'swiss', tableSize, ...more });

  test('seats everyone once a round, with withdrawals, and spreads byes and first moves', () => {
    for (const players of [...sizesUpTo(20), 33, ...sized([], [50, 127])])
      expectFairSwiss(players, tableSize);
  });

  test('repeats no more opponents in a round than the best of all seatings would', () => {
    const property = fc.property(
      fc.integer({ min: 4, max: sized(9, 10) }),
      fc.nat(),
      fc.nat(1),
      (players, seed, withdrawals) => {
        swiss({
          ...{ players, seed, withdrawals, rounds: 5 },
          onPaired({ history }, tables) {
            const seated = tables.filter(({ length }) => length > 1).flat();
            let fewest = Infinity;
            for (const seating of seatings(seated, tableSizes(seated.length, tableSize)))
              fewest = Math.min(fewest, repeatsIn(seating, history));
            expect(repeatsIn(tables, history)).toBe(fewest);
          },
        });
      },
    );
    fc.assert(property, { seed: tableSize, numRuns: sized(4, 12) });
  });

  test('seats close scores together', () => {
    const spreads = [];
    swiss({
      players: 60,
      seed: 1,
      onPaired({ players }, tables) {
        const pointsOf = (entrant) => players.find((player) => player.entrant === entrant).points;
        spreads.push(
          ...tables.map((table) => Math.max(...table.map(pointsOf)) - Math.min(...table.map(pointsOf))),
        );
      },
    });
    expect(sum(spreads) / spreads.length).toBeLessThan(0.3);
  });
});

describe('Swiss looks ahead', () => {
  function repeatsOf(rules) {
    const tables = simulate({ format: 'swiss', ...rules }).pairings.map(({ players }) =>
      players.length > 1 ? players : [...players, 'bye'],
    );
    const pairs = tables.flatMap(pairsIn);
    return pairs.length - new Set(pairs).size;
  }

  test('so that no pair of six meets twice in four rounds', () => {
    expect(range(200).filter((seed) => repeatsOf({ players: 6, rounds: 4, seed }) > 0)).toEqual([]);
  });

  // With twice as many players as rounds, every round has a fresh pairing whatever came before (Dirac's theorem).
  test.each(sizesUpTo(15))('so that %i players in twos never repeat a rival or a bye', (players) => {
    for (const rounds of [4, 5, 6, 7, 8])
      for (const seed of range(sized(1, 4)))
        expect(repeatsOf({ players, rounds, seed }), `${rounds} rounds`).toBe(0);
  });

  test.each([
    [9, 3, 4],
    [12, 3, 4],
    [15, 3, 5],
    [16, 4, 5],
    [25, 5, 6],
    [32, 4, 8],
    [45, 5, 8],
  ])('so that %i players at tables of %i never meet twice in %i rounds', (players, tableSize, rounds) => {
    expect(repeatsOf({ players, tableSize, rounds, seed: 1 })).toBe(0);
  });
});

test.each([
  [[1, 2], [], [1, 0]],
  [[1, 1], [], [0.5, 0.5]],
  [[2, 1, 3], [], [0.5, 1, 0]],
  [[1, 2, 2, 4, 5], [], [1, 0.625, 0.625, 0.25, 0]],
  [
    [1, 2, 2],
    [1, 2],
    [1, 0, 0],
  ],
])('places %j with forfeits at %j score %j', (places, forfeits, points) => {
  expect(places.map((_, seat) => pointsAt({ forfeits, result: { places, ending: 'played' } }, seat))).toEqual(
    points,
  );
});
