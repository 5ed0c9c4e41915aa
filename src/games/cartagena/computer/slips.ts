import { isDeepStrictEqual } from 'node:util';
import { at } from '../../../lists.js';
import { seededChance } from '../../chance.js';
import type { CartagenaAction } from '../actions.js';
import { foresee } from '../moves.js';
import type { CartagenaView } from '../view.js';
import { WON } from './judge.js';
import { lineOf } from './line.js';
import { plan } from './plan.js';
import { searchFrom, weigh } from './weigh.js';

/** What a player did with what they knew: their actions from a view until the turn ended or a card turned up. */
export interface Decision {
  readonly round: number;
  readonly view: CartagenaView;
  readonly played: readonly CartagenaAction[];
}

export interface Slip<D extends Decision> {
  readonly decision: D;
  readonly better: readonly CartagenaAction[];
  /** The estimated chance of winning after each. */
  readonly chances: { readonly played: number; readonly better: number };
}

/** Three times what a usual game holds. It bounds the time that a freak game can take. */
const MAX_DECISIONS = 150;
const SCREENING_NODES = 400_000;
const SUSPECTS_PER_SLIP = 3;
const NODES_PER_SUSPECT = 70_000;
/** A smaller loss, in log odds, is within the error of the estimate. */
const LEAST_LOSS = 0.2;
/** Ranks the slips of a game that was all but won or lost, where chances barely move. */
const ODDS_WEIGHT = 0.02;

/** The decisions that lost most, costliest first and at most one a round. Each is judged from its own view alone. */
export function costliestSlips<D extends Decision>(decisions: readonly D[], count: number): Slip<D>[] {
  const recent = decisions.slice(-MAX_DECISIONS);
  const screened = recent.flatMap((decision) =>
    compare(decision, plan(decision.view, 'normal', seededChance(0)), SCREENING_NODES / recent.length, 1),
  );
  // Fresh guesses, since the suspects are partly those that the first ones happened to wrong.
  const confirmed = byCost(screened)
    .slice(0, count * SUSPECTS_PER_SLIP)
    .flatMap(({ decision }) =>
      compare(decision, plan(decision.view, 'hard', seededChance(2)), NODES_PER_SUSPECT, 3),
    );
  return byCost(confirmed.filter((slip) => oddsLost(slip) >= LEAST_LOSS))
    .filter(
      (slip, index, slips) =>
        index === slips.findIndex(({ decision }) => decision.round === slip.decision.round),
    )
    .slice(0, count);
}

/** Nothing, where the two come to the same or the one played won. */
function compare<D extends Decision>(
  decision: D,
  better: readonly CartagenaAction[],
  nodes: number,
  seed: number,
): Slip<D>[] {
  const { view, played } = decision;
  const [afterPlayed, afterBetter] = [foresee(view, played).view, foresee(view, better).view];
  const same = (key: 'pirates' | 'hands') => isDeepStrictEqual(afterPlayed[key], afterBetter[key]);
  if (afterPlayed.winner !== null || (same('pirates') && same('hands'))) return [];
  const options = [
    { line: lineOf(played), score: 0 },
    { line: lineOf(better), score: afterBetter.winner === null ? 0 : WON },
  ];
  const chances = weigh(searchFrom(view), options, 1, nodes, seededChance(seed));
  return [{ decision, better, chances: { played: at(chances, 0), better: at(chances, 1) } }];
}

function oddsLost({ chances }: Slip<Decision>): number {
  const logOdds = (chance: number) => {
    const bounded = Math.min(0.9999, Math.max(0.0001, chance));
    return Math.log(bounded / (1 - bounded));
  };
  return logOdds(chances.better) - logOdds(chances.played);
}

function byCost<S extends Slip<Decision>>(slips: readonly S[]): S[] {
  const cost = (slip: S) => slip.chances.better - slip.chances.played + ODDS_WEIGHT * oddsLost(slip);
  return slips.toSorted((left, right) => cost(right) - cost(left));
}
