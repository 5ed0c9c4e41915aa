// How much each of the levels that look ahead may search.
import type { Depth } from './look-ahead.js';
import type { TableSize } from './table-size.js';

export interface Stage {
  /** How many candidates take part. */
  readonly size: number;
  readonly depth: Depth;
  /** How much its result counts. A later stage has more guesses or more depth for each candidate. */
  readonly weight: number;
}

export interface Effort {
  /** Nodes, at the start of a turn. */
  readonly budgets: Readonly<Record<TableSize, number>>;
  /** For two players with open hands. There is little to guess, so the search goes wider and deeper. */
  readonly openDuel: readonly Stage[];
  /** For more players with open hands, who can see a threat and block it. Without it, `otherTables` serves. */
  readonly openTable?: readonly Stage[];
  readonly otherTables: readonly Stage[];
  /** How much a candidate's own score counts, compared with the result of looking ahead. */
  readonly ownScoreWeight: number;
  /** How many hands are weighed for each rival, by the actions already taken. Without it, all hands are equally likely. */
  readonly handsWeighed?: readonly number[];
  readonly usesNetwork?: boolean;
}

function stage(size: number, weight: number, rounds = 1, width = 1): Stage {
  return { size, weight, depth: { rounds, width } };
}

const sharp: Effort = {
  budgets: { twoPlayers: 5_500, morePlayers: 3_000 },
  openDuel: [stage(3, 1)],
  otherTables: [stage(4, 1)],
  ownScoreWeight: 0.4,
};

const hard: Effort = {
  // At a larger table, more search gains little without the network.
  budgets: { twoPlayers: 40_000, morePlayers: 15_000 },
  openDuel: [stage(12, 1, 1, 2), stage(6, 2, 1, 5), stage(3, 3, 2, 2), stage(2, 4, 2, 2)],
  otherTables: [stage(12, 1), stage(6, 2), stage(3, 3), stage(2, 4)],
  ownScoreWeight: 0.2,
};

const expert: Effort = {
  budgets: { twoPlayers: 200_000, morePlayers: 200_000 },
  openDuel: [stage(40, 1, 1, 3), stage(14, 2, 1, 8), stage(7, 6, 2, 3), stage(3, 12, 2, 5)],
  openTable: [stage(24, 1), stage(8, 2, 1, 2), stage(4, 3, 1, 3)],
  otherTables: [stage(16, 1), stage(8, 2), stage(4, 3), stage(2, 4)],
  ownScoreWeight: 0.3,
  handsWeighed: [200, 100, 60],
  usesNetwork: true,
};

export const EFFORTS = { sharp, hard, expert };
