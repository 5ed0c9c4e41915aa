import { chanceOfWinning, WON } from './evaluator.js';
import { firstOf, restOf } from './line.js';
import { type Candidate, QUICK, type TurnSearch } from './turn-search.js';

export interface Depth {
  /** Rounds to play after the candidate's turn. Each ends with the mover's next turn. */
  readonly rounds: number;
  /** Candidates followed at each turn. */
  readonly width: number;
}

/** Makes a sooner win, or a later loss, a little better. */
const SPEED_BONUS = 0.001;

/** Plays on from a candidate on the search's board, and returns the mover's chance of winning. */
export function lookAhead(search: TurnSearch, start: Candidate, depth: Depth): number {
  const { board } = search;
  const seat = board.turn;

  function follow({ line, score }: Candidate, turnsLeft: number, floor: number, ceiling: number): number {
    const mover = board.turn;
    if (score === WON || turnsLeft === 0) {
      const chance = chanceOfWinning(score) + turnsLeft * SPEED_BONUS;
      return mover === seat ? chance : 1 - chance;
    }
    // A line ends with its first hidden draw, so none of it was chosen with those cards in mind.
    const firstHidden = board.firstHidden();
    for (let rest = line; rest !== 0; rest = restOf(rest)) board.play(firstOf(rest), firstHidden);
    const chance = choose(board.turn === mover ? turnsLeft : turnsLeft - 1, floor, ceiling);
    for (let rest = line; rest !== 0; rest = restOf(rest)) board.takeBack();
    return chance;
  }

  // Alpha-beta over the few candidates that look best to the player who moves.
  function choose(turnsLeft: number, floor: number, ceiling: number): number {
    const own = board.turn === seat;
    let best = own ? -Infinity : Infinity;
    for (const candidate of search.candidates(turnsLeft === 0 ? 1 : depth.width, QUICK)) {
      best = own
        ? Math.max(best, follow(candidate, turnsLeft, Math.max(floor, best), ceiling))
        : Math.min(best, follow(candidate, turnsLeft, floor, Math.min(ceiling, best)));
      if (own ? best >= ceiling : best <= floor) break;
    }
    return best;
  }

  return follow(start, depth.rounds * board.seats, -Infinity, Infinity);
}
