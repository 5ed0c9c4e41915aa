import { at } from '../../../lists.js';
import { type Chance, seededChance } from '../../chance.js';
import type { CartagenaView } from '../view.js';
import { chanceOfWinning, WON, weightsOf } from './judge.js';
import type { Line } from './line.js';
import { type Depth, lookAhead } from './look-ahead.js';
import { TUNED } from './tuned.js';
import { EVERY_TURN, type Option, TurnSearch } from './turn-search.js';
import { World } from './world.js';

const WEIGHTS = {
  jamaica: { duel: weightsOf(TUNED.jamaica.duel), crowd: weightsOf(TUNED.jamaica.crowd) },
  tortuga: { duel: weightsOf(TUNED.tortuga.duel), crowd: weightsOf(TUNED.tortuga.crowd) },
};

/** Nodes for `hard`, by the actions already taken: it plans again after each card that it turns up. */
const BUDGETS = [40_000, 14_000, 5_000];
/** The options left in each heat. */
const HEATS = [12, 6, 3, 2];
/** How much an option's own score counts beside what follows from it. */
const FIRST_IMPRESSION = 0.2;
/** What dealing the hidden cards costs, which is most of the work when little is left to search. */
const NODES_PER_GUESS = 40;

const ONE_ROUND: Depth = { rounds: 1, width: 1 };
/** With both hands open there is little to guess, so nodes go on more replies and further ones. */
const OPEN_DUEL: readonly Depth[] = [
  { rounds: 1, width: 2 },
  { rounds: 1, width: 5 },
  { rounds: 2, width: 2 },
  { rounds: 2, width: 2 },
];

/** The first guess can be any: a search of one turn looks at no hidden card. */
export function searchFrom(view: CartagenaView): TurnSearch {
  const weights = WEIGHTS[view.mode][view.pirates.length === 2 ? 'duel' : 'crowd'];
  return new TurnSearch(new World(view).guess(seededChance(0)), weights);
}

/** `normal`: the line that leaves the best board. */
export function bestLine(view: CartagenaView): Line {
  return at(searchFrom(view).options(1, EVERY_TURN), 0).line;
}

/** Each option's chance of winning, over the same guesses at the hidden cards, until `nodes` are spent. */
export function weigh(
  search: TurnSearch,
  options: readonly Option[],
  heat: number,
  nodes: number,
  chance: Chance,
): number[] {
  const { world } = search;
  const depth = world.openHands && world.seats === 2 ? at(OPEN_DUEL, heat) : ONE_ROUND;
  const limit = search.nodes + nodes;
  let sums = options.map(() => 0);
  let guesses = 0;
  do {
    world.guess(chance);
    sums = sums.map((sum, index) => sum + lookAhead(search, at(options, index), depth));
    search.nodes += NODES_PER_GUESS;
    guesses++;
  } while (search.nodes < limit);
  return sums.map((sum) => sum / guesses);
}

/** `hard`: the best few ways to play the turn race through heats, the worse half dropping out of each. */
export function deliberate(view: CartagenaView, chance: Chance): Line {
  const search = searchFrom(view);
  const options = search.options(at(HEATS, 0), EVERY_TURN);
  const favourite = at(options, 0);
  if (options.length === 1 || favourite.score === WON) return favourite.line;

  // Each hidden hand adds luck to a guess, which takes more guesses to even out.
  const budget = at(BUDGETS, view.actionsTaken) * Math.max(1, view.hands.filter((hand) => !hand).length);
  let field = options.map((option) => ({ option, points: 0 }));
  for (const [heat, size] of HEATS.entries()) {
    const runners = field.slice(0, size);
    const nodes = (budget - search.nodes) / (HEATS.length - heat);
    const chances = weigh(
      search,
      runners.map(({ option }) => option),
      heat,
      nodes,
      chance,
    );
    field = runners
      .map(({ option, points }, index) => ({
        option,
        // A later heat has more guesses or more depth for each option, so it counts for more.
        points: points + (heat + 1) * (at(chances, index) + FIRST_IMPRESSION * chanceOfWinning(option.score)),
      }))
      .sort((left, right) => right.points - left.points);
  }
  return at(field, 0).option.line;
}
