import { isDeepStrictEqual } from 'node:util';
import { at } from '../../../lists.js';
import { seededChance } from '../../chance.js';
import type { CartagenaAction } from '../actions.js';
import { foresee } from '../moves.js';
import type { CartagenaView } from '../view.js';
import { bestLine, searchFrom } from './best-line.js';
import { stagesFor, winChances } from './contest.js';
import { EFFORTS } from './efforts.js';
import { WON } from './evaluator.js';
import { actionsOf, lineOf } from './line.js';
import { plan } from './plan.js';

/** A player's actions from one view, until the turn ended or a hidden card was revealed. */
export interface Decision {
  readonly round: number;
  readonly view: CartagenaView;
  readonly played: readonly CartagenaAction[];
}

export interface Mistake<D extends Decision> {
  readonly decision: D;
  readonly better: readonly CartagenaAction[];
  /** The estimated chance of winning after each. */
  readonly chances: { readonly played: number; readonly better: number };
}

/** Three times as many as in a usual game. It limits the time to review a very long one. */
const MAX_DECISIONS = 150;
const SCREENING_NODES = 400_000;
const SUSPECTS_PER_MISTAKE = 3;
const NODES_PER_SUSPECT = 70_000;
/** A smaller loss, in log odds, is within the error of the estimate. */
const LEAST_LOSS = 0.2;
/** Ranks mistakes in a game that was almost decided, where the chances hardly change. */
const ODDS_WEIGHT = 0.02;

/** The decisions that lost most, worst first and at most one a round. Each is judged only from its own view. */
export function worstMistakes<D extends Decision>(decisions: readonly D[], count: number): Mistake<D>[] {
  const recent = decisions.slice(-MAX_DECISIONS);
  const screened = recent.flatMap((decision) =>
    compare(decision, actionsOf(bestLine(decision.view)), SCREENING_NODES / recent.length, 1),
  );
  // New guesses, because some decisions looked bad only through unlucky guesses in the first pass.
  const confirmed = byCost(screened)
    .slice(0, count * SUSPECTS_PER_MISTAKE)
    .flatMap(({ decision }) =>
      compare(decision, plan(decision.view, 'hard', seededChance(2)), NODES_PER_SUSPECT, 3),
    );
  return byCost(confirmed.filter((mistake) => oddsLost(mistake) >= LEAST_LOSS))
    .filter(
      (mistake, index, mistakes) =>
        index === mistakes.findIndex(({ decision }) => decision.round === mistake.decision.round),
    )
    .slice(0, count);
}

/** Empty if the two have the same result, or if the played one won the game. */
function compare<D extends Decision>(
  decision: D,
  better: readonly CartagenaAction[],
  nodes: number,
  seed: number,
): Mistake<D>[] {
  const { view, played } = decision;
  const [afterPlayed, afterBetter] = [foresee(view, played).view, foresee(view, better).view];
  const same = (key: 'pirates' | 'hands') => isDeepStrictEqual(afterPlayed[key], afterBetter[key]);
  if (afterPlayed.winner !== null || (same('pirates') && same('hands'))) return [];
  const candidates = [
    { line: lineOf(played), score: 0 },
    { line: lineOf(better), score: afterBetter.winner === null ? 0 : WON },
  ];
  const [search, chance] = [searchFrom(view), seededChance(seed)];
  const { depth } = at(stagesFor(view, EFFORTS.hard), 1);
  const chances = winChances(search, candidates, depth, nodes, () => search.board.guess(chance));
  return [{ decision, better, chances: { played: at(chances, 0), better: at(chances, 1) } }];
}

function oddsLost({ chances }: Mistake<Decision>): number {
  const logOdds = (chance: number) => {
    const bounded = Math.min(0.9999, Math.max(0.0001, chance));
    return Math.log(bounded / (1 - bounded));
  };
  return logOdds(chances.better) - logOdds(chances.played);
}

function byCost<S extends Mistake<Decision>>(mistakes: readonly S[]): S[] {
  const cost = (mistake: S) =>
    mistake.chances.better - mistake.chances.played + ODDS_WEIGHT * oddsLost(mistake);
  return mistakes.toSorted((left, right) => cost(right) - cost(left));
}
