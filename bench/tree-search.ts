// Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012) for two players: one tree of actions,
// and a new guess at the hidden cards in each iteration. Its playouts are those of the computer players' turn search.

import type { CartagenaAction } from '../src/games/cartagena/actions.js';
import { searchFrom } from '../src/games/cartagena/computer/best-line.js';
import { chanceOfWinning, WON } from '../src/games/cartagena/computer/evaluator.js';
import {
  actionsOf,
  BACK,
  END,
  firstOf,
  type Move,
  moveOf,
  restOf,
} from '../src/games/cartagena/computer/line.js';
import { HAND_SLOTS, type SearchBoard } from '../src/games/cartagena/computer/search-board.js';
import { QUICK, type TurnSearch } from '../src/games/cartagena/computer/turn-search.js';
import { BOAT, CREW_SIZE, ENTRANCE } from '../src/games/cartagena/pieces.js';
import type { CartagenaView } from '../src/games/cartagena/view.js';
import { type Chance, pick } from '../src/games/chance.js';
import type { Seat } from '../src/games/game.js';
import { at } from '../src/lists.js';
import { cpuTime } from './figures.js';

export interface Settings {
  /** The constant of UCB1. */
  readonly exploration: number;
  /** Turns that a playout plays after the one that it starts in. The evaluator then gives the chance of winning. */
  readonly turns: number;
}

interface Node {
  readonly children: Map<Move, Node>;
  visits: number;
  /** How often its move was legal when its parent was passed. */
  available: number;
  /** For the player who made its move. */
  wins: number;
}

/** Keeps an iteration within the moves that a `SearchBoard` can take back. */
const DEEPEST = 36;
/** A place beyond the end of the pile, so that a player sees each card that they draw. */
const NONE_HIDDEN = 1000;
const ITERATIONS_PER_LOOK_AT_CLOCK = 32;

const newNode = (): Node => ({ children: new Map(), visits: 0, available: 1, wins: 0 });

function legalMoves({ crews, hands, landings, turn, actionsTaken }: SearchBoard): Move[] {
  const moves: Move[] = [];
  for (let pirate = 0, previous = -1; pirate < CREW_SIZE; pirate++) {
    const from = crews[turn * CREW_SIZE + pirate] ?? 0;
    if (from === previous) continue;
    previous = from;
    if (landings.landingBehind(from) !== ENTRANCE) moves.push(moveOf(BACK, from));
    for (let kind = 0; kind < BACK && from !== BOAT; kind++)
      if (hands[turn * HAND_SLOTS + kind]) moves.push(moveOf(kind, from));
  }
  return actionsTaken > 0 || moves.length === 0 ? [...moves, moveOf(END, 0)] : moves;
}

/** Seat 0's chance of winning. */
function playOut(search: TurnSearch, turnsLeft: number): number {
  const { board } = search;
  const mover = board.turn;
  const { line, score } = at(search.candidates(1, QUICK), 0);
  if (score === WON || turnsLeft === 0)
    return mover === 0 ? chanceOfWinning(score) : 1 - chanceOfWinning(score);
  for (let rest = line; rest !== 0; rest = restOf(rest)) board.play(firstOf(rest), NONE_HIDDEN);
  const chance = playOut(search, board.turn === mover ? turnsLeft : turnsLeft - 1);
  for (let rest = line; rest !== 0; rest = restOf(rest)) board.takeBack();
  return chance;
}

function chooseChild(node: Node, moves: readonly Move[], exploration: number, chance: Chance): [Move, Node] {
  const untried = moves.filter((move) => !node.children.has(move));
  let best: [Move, Node] | undefined;
  let bestBound = -Infinity;
  for (const move of moves) {
    const child = node.children.get(move);
    if (!child) continue;
    child.available++;
    const bound =
      child.wins / child.visits + exploration * Math.sqrt(Math.log(child.available) / child.visits);
    if (bound > bestBound) [best, bestBound] = [[move, child], bound];
  }
  if (best && untried.length === 0) return best;
  const [move, child] = [pick(untried, chance), newNode()];
  node.children.set(move, child);
  return [move, child];
}

/** Chooses one action in about this many milliseconds of CPU time. */
export function searchTree(
  view: CartagenaView,
  settings: Settings,
  time: number,
  chance: Chance,
): { action: CartagenaAction; iterations: number } {
  const search = searchFrom(view);
  const { board } = search;
  const root = newNode();

  function descend(node: Node, depth: number): number {
    const mover: Seat = board.turn;
    const [move, child] = chooseChild(node, legalMoves(board), settings.exploration, chance);
    board.play(move, NONE_HIDDEN);
    const isLeaf = child.visits === 0 || depth === DEEPEST;
    const result = board.hasWon(mover)
      ? 1 - mover
      : isLeaf
        ? playOut(search, settings.turns)
        : descend(child, depth + 1);
    board.takeBack();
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
  const [move] = [...root.children].reduce((best, next) => (next[1].visits > best[1].visits ? next : best));
  return { action: at(actionsOf(move), 0), iterations };
}
