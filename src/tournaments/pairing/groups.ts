// Tables of three or more. No quick method finds the best seating, so players swap places for as long as that helps.
import type { Chance } from '../../games/chance.js';
import { at, total } from '../../lists.js';
import { type Meetings, seated } from './schedule.js';

/** By the index of a player. Players are in order of points, the most first. */
export interface Costs {
  readonly points: readonly number[];
  readonly meetings: Meetings;
}

/** Outweighs any differences of points. */
const REPEAT = 1e5;
/** The search ends after about this many swaps have been weighed. */
const EFFORT = 400_000;
const SWAPS_IN_A_SHAKE = 3;

class Seating {
  constructor(
    readonly groups: number[][],
    private readonly costs: Costs,
  ) {}

  /** What it costs to seat `player` with a group, in place of `instead`. */
  #costAt(group: readonly number[], player: number, instead: number): number {
    const { points, meetings } = this.costs;
    const met = at(meetings, player);
    let cost = 0;
    for (const other of group)
      if (other !== instead) cost += REPEAT * at(met, other) + (at(points, player) - at(points, other)) ** 2;
    return cost;
  }

  get cost(): number {
    const doubled = this.groups.flatMap((group) =>
      group.map((player) => this.#costAt(group, player, player)),
    );
    return total(doubled) / 2;
  }

  copy(): Seating {
    return new Seating(
      this.groups.map((group) => [...group]),
      this.costs,
    );
  }

  /** Swaps until no swap helps. Gives how many were weighed. */
  improve(): number {
    let weighed = 0;
    for (let hasImproved = true; hasImproved; ) {
      hasImproved = false;
      for (const [index, one] of this.groups.entries())
        for (const other of this.groups.slice(index + 1)) {
          hasImproved = this.#swapBetween(one, other) || hasImproved;
          weighed += one.length * other.length;
        }
    }
    return weighed;
  }

  #swapBetween(one: number[], other: number[]): boolean {
    for (const [seat, mine] of one.entries())
      for (const [otherSeat, theirs] of other.entries()) {
        const before = this.#costAt(one, mine, mine) + this.#costAt(other, theirs, theirs);
        if (this.#costAt(one, theirs, mine) + this.#costAt(other, mine, theirs) > before - 1e-6) continue;
        [one[seat], other[otherSeat]] = [theirs, mine];
        return true;
      }
    return false;
  }

  shake(chance: Chance): void {
    for (let swaps = 0; swaps < SWAPS_IN_A_SHAKE; swaps++) {
      const anyGroup = () => at(this.groups, chance.below(this.groups.length));
      const [one, other] = [anyGroup(), anyGroup()];
      const [seat, otherSeat] = [chance.below(one.length), chance.below(other.length)];
      [one[seat], other[otherSeat]] = [at(other, otherSeat), at(one, seat)];
    }
  }
}

/** Groups of these sizes, with as few repeated meetings as can be found, and then with close scores. */
export function groupsOf(costs: Costs, sizes: readonly number[], chance: Chance): number[][] {
  let best = new Seating(seated([...costs.points.keys()], sizes), costs);
  let effort = best.improve();
  const limit = Math.min(EFFORT, 20 * costs.points.length ** 3);
  while (sizes.length > 1 && best.cost >= REPEAT && effort < limit) {
    const tried = best.copy();
    tried.shake(chance);
    effort += tried.improve();
    if (tried.cost <= best.cost) best = tried;
  }
  return best.groups;
}
