import { at } from '../../../lists.js';
import { memoised } from '../../../memoised.js';
import { seededChance } from '../../chance.js';
import type { CartagenaView } from '../view.js';
import { type Weights, weightsOf } from './evaluator.js';
import type { Line } from './line.js';
import { SearchBoard } from './search-board.js';
import { TUNED } from './tuned.js';
import { EVERY_TURN, type SecondOpinion, TurnSearch } from './turn-search.js';

const flatWeights = memoised(weightsOf);

export function weightsFor(view: CartagenaView): Weights {
  return flatWeights(TUNED[view.mode]);
}

/** The hidden cards are dealt from a fixed seed, because a search of one turn never looks at them. */
export function searchFrom(view: CartagenaView, opinion?: SecondOpinion): TurnSearch {
  return new TurnSearch(new SearchBoard(view).guess(seededChance(0)), weightsFor(view), opinion);
}

/** The line that leaves the best board. */
export function bestLine(view: CartagenaView): Line {
  return at(searchFrom(view).candidates(1, EVERY_TURN), 0).line;
}
