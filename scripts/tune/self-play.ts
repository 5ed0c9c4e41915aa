import { WEIGHTS_PER_FEATURE, type Weights } from '../../src/games/cartagena/computer/evaluator.js';
import { FEATURES, measure } from '../../src/games/cartagena/computer/features.js';
import { actionsOf } from '../../src/games/cartagena/computer/line.js';
import { SearchBoard } from '../../src/games/cartagena/computer/search-board.js';
import { TurnSearch } from '../../src/games/cartagena/computer/turn-search.js';
import { cartagena } from '../../src/games/cartagena/index.js';
import type { Mode } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { type Chance, pick } from '../../src/games/chance.js';
import { playGame, type Strategy } from '../../src/games/simulate.js';
import { at, range } from '../../src/lists.js';

/** The board after one turn: for each seat, what each weight is multiplied by. */
export type Sample = Float64Array[];

export interface TrainingGame {
  readonly samples: readonly Sample[];
  readonly winner: number | null;
}

/** Weights from duels serve every table. At larger ones, self-play learns to wait, and loses to them. */
const SEATS = 2;
const BREADTH = 10;
/** One choice in this many is made among the best few, so that the weights also learn what to avoid. */
const EXPLORE_ONE_IN = 8;
const EXPLORED_OPTIONS = 12;

function exploringStrategy(weights: Weights): Strategy<Cartagena> {
  return (view, chance) => {
    const search = new TurnSearch(new SearchBoard(view).guess(chance), weights);
    const wanted = chance.below(EXPLORE_ONE_IN) === 0 ? EXPLORED_OPTIONS : 1;
    return actionsOf(pick(search.candidates(wanted, BREADTH), chance).line);
  };
}

function sampleOf(view: CartagenaView, chance: Chance): Sample {
  const board = new SearchBoard(view).guess(chance);
  const features = new Float64Array(FEATURES.length);
  return view.pirates.map((_, seat) => {
    measure(board, seat, view.hands[seat] !== null, features);
    const progress = at(features, 0);
    const terms = new Float64Array(FEATURES.length * WEIGHTS_PER_FEATURE);
    features.forEach((feature, index) => {
      const place = index * WEIGHTS_PER_FEATURE + (seat === view.turn ? 2 : 0);
      terms[place] = feature * (1 - progress);
      terms[place + 1] = feature * progress;
    });
    return terms;
  });
}

export function selfPlay(weights: Weights, mode: Mode, chance: Chance): TrainingGame {
  const strategies = range(SEATS).map(() => exploringStrategy(weights));
  const { steps, end } = playGame(cartagena, { mode }, strategies, chance.below(2 ** 32));
  const samples = steps
    .filter((step) => step.endsTurn)
    .slice(0, -1)
    .map(({ position }, turn) => sampleOf(cartagena.view(position, turn % SEATS), chance));
  return { samples, winner: end.winner };
}
