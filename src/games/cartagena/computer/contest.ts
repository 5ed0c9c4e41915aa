// Compares the best few ways to play a turn by playing on from each.

import { at } from '../../../lists.js';
import type { Chance } from '../../chance.js';
import type { CartagenaEvent } from '../actions.js';
import type { CartagenaView } from '../view.js';
import { searchFrom } from './best-line.js';
import type { Effort, Stage } from './efforts.js';
import { candidatesSeen } from './errors.js';
import { chanceOfWinning, WON } from './evaluator.js';
import { handGuesser } from './inference.js';
import type { Line } from './line.js';
import { type Depth, lookAhead } from './look-ahead.js';
import { networkOpinion } from './network.js';
import { tableSizeOf } from './table-size.js';
import type { Candidate, TurnSearch } from './turn-search.js';

/** The cost of dealing the hidden cards, which is most of the work when little is left to search. */
const NODES_PER_GUESS = 40;
/** By the number of actions already taken. A player plans again after each card that it reveals. */
const SHARE_OF_BUDGET = [1, 0.35, 0.125];

export function stagesFor(view: CartagenaView, effort: Effort): readonly Stage[] {
  if (view.mode === 'jamaica') return effort.otherTables;
  return view.pirates.length === 2 ? effort.openDuel : (effort.openTable ?? effort.otherTables);
}

/**
 * Each candidate's chance of winning, averaged over the same guesses at the hidden cards until `nodes` are
 * spent. `guess` deals those cards anew on the search's board.
 */
export function winChances(
  search: TurnSearch,
  candidates: readonly Candidate[],
  depth: Depth,
  nodes: number,
  guess: () => void,
): number[] {
  const limit = search.nodes + nodes;
  let sums = candidates.map(() => 0);
  let guesses = 0;
  do {
    guess();
    sums = sums.map((sum, index) => sum + lookAhead(search, at(candidates, index), depth));
    search.nodes += NODES_PER_GUESS;
    guesses++;
  } while (search.nodes < limit);
  return sums.map((sum) => sum / guesses);
}

/** Compares the candidates in stages, and drops the worse ones after each. */
export function bestLineLookingAhead(
  view: CartagenaView,
  effort: Effort,
  error: number,
  chance: Chance,
  recent: readonly CartagenaEvent[],
): Line {
  const stages = stagesFor(view, effort);
  const search = searchFrom(view, effort.usesNetwork ? networkOpinion(view) : undefined);
  const candidates = candidatesSeen(search, at(stages, 0).size, error, chance);
  const favourite = at(candidates, 0);
  if (candidates.length === 1 || favourite.score === WON) return favourite.line;

  const { budgets, ownScoreWeight, handsWeighed } = effort;
  const budget = budgets[tableSizeOf(view.pirates.length)] * at(SHARE_OF_BUDGET, view.actionsTaken);
  const guessHands = handsWeighed && handGuesser(view, recent, at(handsWeighed, view.actionsTaken), chance);
  const guess = () => search.board.guess(chance, guessHands?.());
  let ranked = candidates.map((candidate) => ({ candidate, points: 0 }));
  for (const [index, { size, depth, weight }] of stages.entries()) {
    const remaining = ranked.slice(0, size);
    const nodes = (budget - search.nodes) / (stages.length - index);
    const contenders = remaining.map(({ candidate }) => candidate);
    const chances = winChances(search, contenders, depth, nodes, guess);
    ranked = remaining
      .map(({ candidate, points }, place) => ({
        candidate,
        points: points + weight * (at(chances, place) + ownScoreWeight * chanceOfWinning(candidate.score)),
      }))
      .sort((left, right) => right.points - left.points);
  }
  return at(ranked, 0).candidate.line;
}
