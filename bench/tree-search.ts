// Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012) for two players: one tree, and a new
// guess at the hidden cards in each iteration. A move in the tree is one of the best few ways to play up to the turn's
// end or a hidden card. With single actions as its moves, the search is far weaker than its own playouts.

import type { CartagenaAction } from '../src/games/cartagena/actions.js';
import { searchFrom } from '../src/games/cartagena/computer/best-line.js';
import { chanceOfWinning, WON } from '../src/games/cartagena/computer/evaluator.js';
import { actionsOf, firstOf, type Line, restOf } from '../src/games/cartagena/computer/line.js';
import type { SearchBoard } from '../src/games/cartagena/computer/search-board.js';
import { EVERY_TURN, QUICK, type TurnSearch } from '../src/games/cartagena/computer/turn-search.js';
import type { CartagenaView } from '../src/games/cartagena/view.js';
import type { Chance } from '../src/games/chance.js';
import { at } from '../src/lists.js';
import { cpuTime } from './figures.js';

export interface Settings {
  /** The constant of UCB1. */
  readonly exploration: number;
  /** Moves at each node below the root, which has twice as many. */
  readonly width: number;
  /** Turns that a playout plays after the one that it starts in. The evaluator then gives the chance of winning. */
  readonly turns: number;
}

interface Node {
  readonly children: Map<Line, Node>;
  visits: number;
  /** How often its move was on offer when its parent was passed. */
  available: number;
  /** For the player who made its move. */
  wins: number;
}

/** Keeps an iteration within the moves that a `SearchBoard` can take back. */
const DEEPEST = 10;
/** A place beyond the end of the pile, so that a player sees each card that they draw. */
const NONE_HIDDEN = 1000;
const ITERATIONS_PER_LOOK_AT_CLOCK = 16;

const newNode = (): Node => ({ children: new Map(), visits: 0, available: 1, wins: 0 });

/** What `judge` gives with the line played. The board is then as it was. */
function after(board: SearchBoard, line: Line, judge: () => number): number {
  for (let rest = line; rest !== 0; rest = restOf(rest)) board.play(firstOf(rest), NONE_HIDDEN);
  const result = judge();
  for (let rest = line; rest !== 0; rest = restOf(rest)) board.takeBack();
  return result;
}

/** Seat 0's chance of winning. */
function playOut(search: TurnSearch, turnsLeft: number): number {
  const { board } = search;
  const mover = board.turn;
  const { line, score } = at(search.candidates(1, QUICK), 0);
  if (score === WON || turnsLeft === 0)
    return mover === 0 ? chanceOfWinning(score) : 1 - chanceOfWinning(score);
  return after(board, line, () => playOut(search, board.turn === mover ? turnsLeft : turnsLeft - 1));
}

/** The first line that is untried, or else the one with the highest bound. */
function chooseChild(node: Node, lines: readonly Line[], exploration: number): [Line, Node] {
  let best: [Line, Node] | undefined;
  let bestBound = -Infinity;
  for (const line of lines) {
    const child = node.children.get(line);
    if (!child) continue;
    child.available++;
    const bound =
      child.wins / child.visits + exploration * Math.sqrt(Math.log(child.available) / child.visits);
    if (bound > bestBound) [best, bestBound] = [[line, child], bound];
  }
  const untried = lines.find((line) => !node.children.has(line));
  if (best && untried === undefined) return best;
  const [line, child] = [untried ?? at(lines, 0), newNode()];
  node.children.set(line, child);
  return [line, child];
}

/** Chooses the actions up to the turn's end or a hidden card, in about this many milliseconds of CPU time. */
export function searchTree(
  view: CartagenaView,
  { exploration, width, turns }: Settings,
  time: number,
  chance: Chance,
): { actions: CartagenaAction[]; iterations: number } {
  const search = searchFrom(view);
  const { board } = search;
  const root = newNode();
  const linesOf = (wanted: number, breadth: number) =>
    search.candidates(wanted, breadth).map(({ line }) => line);
  const firstLines = linesOf(2 * width, EVERY_TURN);

  function descend(node: Node, depth: number): number {
    const mover = board.turn;
    const [line, child] = chooseChild(node, depth === 0 ? firstLines : linesOf(width, QUICK), exploration);
    const result = after(board, line, () => {
      if (board.hasWon(mover)) return 1 - mover;
      return child.visits === 0 || depth === DEEPEST ? playOut(search, turns) : descend(child, depth + 1);
    });
    child.visits++;
    child.wins += mover === 0 ? result : 1 - result;
    return result;
  }

  let iterations = 0;
  for (
    const end = cpuTime() + time;
    iterations % ITERATIONS_PER_LOOK_AT_CLOCK > 0 || iterations === 0 || cpuTime() < end;
    iterations++
  ) {
    board.guess(chance);
    descend(root, 0);
  }
  const [line] = [...root.children].reduce((best, next) => (next[1].visits > best[1].visits ? next : best));
  return { actions: actionsOf(line), iterations };
}
