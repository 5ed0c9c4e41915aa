import { at } from '../../../lists.js';
import { type Chance, seededChance } from '../../chance.js';
import type { CartagenaView } from '../view.js';
import { chanceOfWinning, WON, weightsOf } from './evaluator.js';
import type { Line } from './line.js';
import { type Depth, lookAhead } from './look-ahead.js';
import { SearchBoard } from './search-board.js';
import { TUNED } from './tuned.js';
import { type Candidate, EVERY_TURN, TurnSearch } from './turn-search.js';

const WEIGHTS = {
  jamaica: {
    twoPlayers: weightsOf(TUNED.jamaica.twoPlayers),
    morePlayers: weightsOf(TUNED.jamaica.morePlayers),
  },
  tortuga: {
    twoPlayers: weightsOf(TUNED.tortuga.twoPlayers),
    morePlayers: weightsOf(TUNED.tortuga.morePlayers),
  },
};

/** Nodes for `hard`, by the number of actions already taken. It plans again after each card that it reveals. */
const BUDGETS = [40_000, 14_000, 5_000];
/** How many candidates take part in each stage. */
const STAGE_SIZES = [12, 6, 3, 2];
/** How much a candidate's own score counts, compared with the result of looking ahead. */
const OWN_SCORE_WEIGHT = 0.2;
/** The cost of dealing the hidden cards, which is most of the work when little is left to search. */
const NODES_PER_GUESS = 40;

const ONE_ROUND: Depth = { rounds: 1, width: 1 };
/** By stage. With both hands open there is little to guess, so the search goes wider and deeper. */
const OPEN_TWO_PLAYERS: readonly Depth[] = [
  { rounds: 1, width: 2 },
  { rounds: 1, width: 5 },
  { rounds: 2, width: 2 },
  { rounds: 2, width: 2 },
];

/** Any guess will do here, because a search of one turn looks at no hidden card. */
export function searchFrom(view: CartagenaView): TurnSearch {
  const weights = WEIGHTS[view.mode][view.pirates.length === 2 ? 'twoPlayers' : 'morePlayers'];
  return new TurnSearch(new SearchBoard(view).guess(seededChance(0)), weights);
}

/** `normal`: the line that leaves the best board. */
export function bestLine(view: CartagenaView): Line {
  return at(searchFrom(view).candidates(1, EVERY_TURN), 0).line;
}

/**
 * Each candidate's chance of winning, averaged over the same guesses at the hidden cards until `nodes` are
 * spent.
 */
export function winChances(
  search: TurnSearch,
  candidates: readonly Candidate[],
  stage: number,
  nodes: number,
  chance: Chance,
): number[] {
  const { board } = search;
  const depth = board.openHands && board.seats === 2 ? at(OPEN_TWO_PLAYERS, stage) : ONE_ROUND;
  const limit = search.nodes + nodes;
  let sums = candidates.map(() => 0);
  let guesses = 0;
  do {
    board.guess(chance);
    sums = sums.map((sum, index) => sum + lookAhead(search, at(candidates, index), depth));
    search.nodes += NODES_PER_GUESS;
    guesses++;
  } while (search.nodes < limit);
  return sums.map((sum) => sum / guesses);
}

/** `hard`: compares the best few candidates in stages, and drops the worse half after each. */
export function bestLineLookingAhead(view: CartagenaView, chance: Chance): Line {
  const search = searchFrom(view);
  const candidates = search.candidates(at(STAGE_SIZES, 0), EVERY_TURN);
  const favourite = at(candidates, 0);
  if (candidates.length === 1 || favourite.score === WON) return favourite.line;

  // Each hidden hand makes a guess less reliable, so more guesses are needed.
  const budget = at(BUDGETS, view.actionsTaken) * Math.max(1, view.hands.filter((hand) => !hand).length);
  let ranked = candidates.map((candidate) => ({ candidate, points: 0 }));
  for (const [stage, size] of STAGE_SIZES.entries()) {
    const remaining = ranked.slice(0, size);
    const nodes = (budget - search.nodes) / (STAGE_SIZES.length - stage);
    const chances = winChances(
      search,
      remaining.map(({ candidate }) => candidate),
      stage,
      nodes,
      chance,
    );
    ranked = remaining
      .map(({ candidate, points }, index) => ({
        candidate,
        // A later stage has more guesses or more depth for each candidate, so it counts for more.
        points:
          points + (stage + 1) * (at(chances, index) + OWN_SCORE_WEIGHT * chanceOfWinning(candidate.score)),
      }))
      .sort((left, right) => right.points - left.points);
  }
  return at(ranked, 0).candidate.line;
}
