import { chanceOfWinning, WON } from './judge.js';
import { firstOf, restOf } from './line.js';
import { type Option, QUICK, type TurnSearch } from './turn-search.js';

export interface Depth {
  /** Rounds to play after the turn being weighed, each ending with the mover's next turn. */
  readonly rounds: number;
  /** Options followed at each turn. */
  readonly width: number;
}

/** Makes a sooner win, or a later loss, a little better. */
const HASTE = 0.001;

/** Plays on from an option in the search's world, and gives the mover's chance of winning. */
export function lookAhead(search: TurnSearch, start: Option, depth: Depth): number {
  const { world } = search;
  const seat = world.turn;

  function follow({ line, score }: Option, turnsLeft: number, floor: number, ceiling: number): number {
    const mover = world.turn;
    if (score === WON || turnsLeft === 0) {
      const chance = chanceOfWinning(score) + turnsLeft * HASTE;
      return mover === seat ? chance : 1 - chance;
    }
    const horizon = world.horizon();
    for (let rest = line; rest !== 0; rest = restOf(rest)) world.play(firstOf(rest), horizon);
    const chance = choose(world.turn === mover ? turnsLeft : turnsLeft - 1, floor, ceiling);
    for (let rest = line; rest !== 0; rest = restOf(rest)) world.takeBack();
    return chance;
  }

  // Alpha-beta over the few options that look best to whoever is moving.
  function choose(turnsLeft: number, floor: number, ceiling: number): number {
    const own = world.turn === seat;
    let best = own ? -Infinity : Infinity;
    for (const option of search.options(turnsLeft === 0 ? 1 : depth.width, QUICK)) {
      best = own
        ? Math.max(best, follow(option, turnsLeft, Math.max(floor, best), ceiling))
        : Math.min(best, follow(option, turnsLeft, floor, Math.min(ceiling, best)));
      if (own ? best >= ceiling : best <= floor) break;
    }
    return best;
  }

  return follow(start, depth.rounds * world.seats, -Infinity, Infinity);
}
