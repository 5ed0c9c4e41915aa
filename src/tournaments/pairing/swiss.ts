import { seededChance, shuffled } from '../../games/chance.js';
import { at, range } from '../../lists.js';
import { MAX_SWISS_ROUNDS } from '../limits.js';
import { roundsAhead } from './foresight.js';
import { type Costs, groupsOf } from './groups.js';
import { pairsOf } from './pairs.js';
import type { Round } from './schedule.js';

export interface SwissRound {
  /** The entrants to seat. */
  readonly players: readonly { readonly entrant: number; readonly points: number }[];
  /** The tables so far, each by seat. One entrant alone had a bye. */
  readonly history: readonly (readonly number[])[];
  readonly tableSize: number;
  /** How many are still to be paired, with this one. */
  readonly roundsLeft: number;
  /** As the last round's pairing left it. */
  readonly plan: readonly Round[];
  readonly seed: number;
}

/** Of entrants. One alone has a bye. */
export interface PairedRound {
  /** Each by seat, the leaders' table first. */
  readonly tables: Round;
  /** One way to seat the later rounds with no repeat. It is kept because a search may not find one again. */
  readonly plan: Round[];
}

/** Enough for one player to come out ahead, and no more than there are opponents for. */
export function swissRounds(players: number, tableSize: number, wanted: number | null): number {
  const toFindOne = Math.ceil(Math.log(players) / Math.log(tableSize) - 1e-9) + (tableSize > 2 ? 1 : 0);
  const most = tableSize > 2 ? MAX_SWISS_ROUNDS : players - 1 + (players % 2);
  return Math.min(wanted ?? Math.max(3, toFindOne), most);
}

/** As few tables as will do, with sizes that differ by one at most, the larger first. */
export function tableSizes(players: number, tableSize: number): number[] {
  const tables = Math.ceil(players / tableSize);
  return range(tables).map((table) => Math.floor(players / tables) + (table < players % tables ? 1 : 0));
}

/** The bye as one more player, who has the lowest score and has met those who have had a bye. */
function withBye({ points, meetings }: Costs, byes: readonly number[]): Costs {
  return {
    points: [...points, Math.min(...points)],
    meetings: [...meetings.map((row, player) => [...row, at(byes, player)]), [...byes, 0]],
  };
}

export function pairSwiss({ players, history, tableSize, roundsLeft, plan, seed }: SwissRound): PairedRound {
  const chance = seededChance(seed);
  const ranked = shuffled(players, chance).sort((one, other) => other.points - one.points);
  const records = ranked.map(({ entrant, points }) => {
    const own = history.filter((table) => table.includes(entrant));
    const games = own.filter((table) => table.length > 1);
    // How much more often than their share they have moved first, and how early they have sat.
    const firsts = games.reduce((sum, table) => sum + Number(table[0] === entrant) - 1 / table.length, 0);
    const earliness = games.reduce(
      (sum, table) => sum + 0.5 - table.indexOf(entrant) / (table.length - 1),
      0,
    );
    return { entrant, points, games, firsts, earliness, byes: own.length - games.length };
  });
  const costs: Costs = {
    points: records.map(({ points }) => points),
    meetings: records.map(({ games }) =>
      records.map(({ entrant }) => games.filter((table) => table.includes(entrant)).length),
    ),
  };
  const best =
    tableSize === 2
      ? pairsOf(costs, records)
      : groupsOf(costs, tableSizes(records.length, tableSize), chance);
  const bye = records.length;
  const hasBye = best.some(({ length }) => length === 1);
  const padded = (round: Round) => round.map((table) => (table.length === 1 ? [...table, bye] : table));
  const indexOf = (entrant: number) => records.findIndex((record) => record.entrant === entrant);
  const [groups = [], ...later] = roundsAhead(
    hasBye
      ? withBye(
          costs,
          records.map(({ byes }) => byes),
        )
      : costs,
    padded(best),
    roundsLeft,
    plan.map((round) => padded(round.map((table) => table.map(indexOf)))),
    chance,
  ).map((round) => round.map((table) => table.filter((index) => index !== bye)));
  const inOrder = groups.toSorted(
    (one, other) =>
      Number(one.length === 1) - Number(other.length === 1) || Math.min(...one) - Math.min(...other),
  );
  const tables = inOrder.map((group) => {
    const [first, ...rest] = shuffled(group, chance)
      .map((index) => at(records, index))
      .sort((one, other) => Math.round(60 * (one.firsts - other.firsts)));
    rest.sort((one, other) => one.earliness - other.earliness);
    return [...(first ? [first] : []), ...rest].map(({ entrant }) => entrant);
  });
  const entrantsAt = (table: number[]) => table.map((index) => at(records, index).entrant);
  return { tables, plan: later.map((round) => round.map(entrantsAt)) };
}
