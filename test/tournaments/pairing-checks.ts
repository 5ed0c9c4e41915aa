import { expect } from 'vitest';
import { range } from '../../src/lists.js';
import { standingsOf } from '../../src/tournaments/standings.js';
import { simulate } from './simulated.js';

export const sizesUpTo = (most) => range(most - 2).map((index) => index + 3);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const pairsIn = (table) =>
  table.flatMap((one, seat) => table.slice(seat + 1).map((other) => [one, other].sort().join()));
export const repeatsIn = (tables, history) => {
  const met = history.flatMap(pairsIn);
  return sum(tables.flatMap(pairsIn).map((pair) => met.filter((each) => each === pair).length));
};

export function expectSoundStandings(tournament) {
  const standings = standingsOf(tournament);
  expect(tournament.status).toBe('finished');
  expect(standings.map(({ entrant }) => entrant).sort((one, other) => one - other)).toEqual(
    range(tournament.entrants.length),
  );
  for (const [index, row] of standings.entries()) {
    const above = standings[index - 1];
    expect([index + 1, above?.place]).toContain(row.place);
    if (!above || above.hasQuit !== row.hasQuit) expect(above?.hasQuit).not.toBe(true);
    else expect(above.points - row.points || above.tieBreak - row.tieBreak).toBeGreaterThanOrEqual(0);
  }
  return standings;
}

/** Everyone is seated once a round, also after withdrawals, and byes and first moves are spread. */
export function expectFairSwiss(players, tableSize) {
  const tournament = simulate({
    format: 'swiss',
    tableSize,
    players,
    seed: players,
    withdrawals: players % 4,
    onPaired({ players: active, history }, tables) {
      expect(tables.flat().sort()).toEqual(active.map(({ entrant }) => entrant).sort());
      const sizes = tables.map(({ length }) => length);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(tableSize);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      const byesOf = (entrant) =>
        history.filter((table) => table.length === 1 && table[0] === entrant).length;
      const byes = tables.filter(({ length }) => length === 1);
      expect(byes).toHaveLength(tableSize === 2 ? active.length % 2 : 0);
      for (const [entrant] of byes) expect(byesOf(entrant)).toBe(Math.min(...tables.flat().map(byesOf)));
      if (active.length >= 2 * tableSize ** 2)
        expect(repeatsIn(tables, history), `${players} players`).toBe(0);
    },
  });
  expectSoundStandings(tournament);
  for (const entrant of range(players)) {
    const own = tournament.pairings.filter(({ players }) => players.length > 1 && players.includes(entrant));
    const surplus = sum(own.map(({ players }) => Number(players[0] === entrant) - 1 / players.length));
    expect(Math.abs(surplus), `first moves among ${players}`).toBeLessThanOrEqual(tableSize === 2 ? 1.5 : 2);
  }
}
