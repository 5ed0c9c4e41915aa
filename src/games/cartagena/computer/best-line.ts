import { at } from '../../../lists.js';
import { seededChance } from '../../chance.js';
import type { CartagenaView } from '../view.js';
import { type Weights, weightsOf } from './evaluator.js';
import type { Line } from './line.js';
import { SearchBoard } from './search-board.js';
import { TUNED } from './tuned.js';
import { EVERY_TURN, type SecondOpinion, TurnSearch } from './turn-search.js';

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

export function weightsFor(view: CartagenaView): Weights {
  return WEIGHTS[view.mode][view.pirates.length === 2 ? 'twoPlayers' : 'morePlayers'];
}

/** Any guess will do here, because a search of one turn looks at no hidden card. */
export function searchFrom(view: CartagenaView, opinion?: SecondOpinion): TurnSearch {
  return new TurnSearch(new SearchBoard(view).guess(seededChance(0)), weightsFor(view), opinion);
}

/** `normal`: the line that leaves the best board. */
export function bestLine(view: CartagenaView): Line {
  return at(searchFrom(view).candidates(1, EVERY_TURN), 0).line;
}
