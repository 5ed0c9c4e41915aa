// The levels between `easy` and `normal`. They judge a board as `normal` does, but look less far.
import type { Chance } from '../../chance.js';
import type { CartagenaAction } from '../actions.js';
import { foresee, legalActions } from '../moves.js';
import { ACTIONS_PER_TURN } from '../pieces.js';
import type { CartagenaView } from '../view.js';
import { weightsFor } from './best-line.js';
import { misjudged } from './errors.js';
import { Evaluator } from './evaluator.js';
import { lineOf } from './line.js';
import { SearchBoard } from './search-board.js';

export interface Sight {
  /** How many of its own actions it thinks of together. */
  readonly actions: number;
  /** How much the rivals' chances count, from 0 to 1. */
  readonly rivals: number;
}

export const SIGHTS = {
  casual: { actions: 1, rivals: 0 },
  keen: { actions: 2, rivals: 0.15 },
} satisfies Record<string, Sight>;

/** If the best action is a leap of this many spaces, it is played with no error. Even a beginner sees it. */
const LONG_LEAP = 18;

/** Each legal action, with the score of the best board that is in sight after it. */
function actionsInSight(view: CartagenaView, sight: Sight, chance: Chance) {
  const board = new SearchBoard(view).guess(chance);
  const evaluator = new Evaluator(board, weightsFor(view));
  const firstHidden = board.firstHidden();
  evaluator.beginTurn();
  const scoreNow = () => evaluator.own() - (sight.rivals && sight.rivals * evaluator.rivals());

  function scoreOf(now: CartagenaView, action: CartagenaAction, actionsLeft: number): number {
    if (action.do === 'end') return scoreNow();
    board.play(lineOf([action]), firstHidden);
    const after = actionsLeft > 1 && now.actionsTaken + 1 < ACTIONS_PER_TURN && foresee(now, [action]).view;
    const later = after ? legalActions(after).map((next) => scoreOf(after, next, actionsLeft - 1)) : [];
    const score = later.length > 0 ? Math.max(...later) : scoreNow();
    board.takeBack();
    return score;
  }
  return legalActions(view).map((action) => ({ action, score: scoreOf(view, action, sight.actions) }));
}

function isLongLeap(view: CartagenaView, action: CartagenaAction): boolean {
  return foresee(view, [action]).events.some(
    (event) => event.type === 'forward' && event.to - event.from >= LONG_LEAP,
  );
}

export function shortSightedAction(
  view: CartagenaView,
  sight: Sight,
  error: number,
  chance: Chance,
): CartagenaAction {
  const seen = actionsInSight(view, sight, chance);
  const bestOf = (scored: typeof seen) =>
    scored.reduce((best, next) => (next.score > best.score ? next : best)).action;
  if (isLongLeap(view, bestOf(seen))) return bestOf(seen);
  return bestOf(seen.map(({ action, score }) => ({ action, score: misjudged(score, error, chance) })));
}
