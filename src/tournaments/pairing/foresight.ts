// The best seating of one round can leave a later round with none that is free of repeats.
import type { Chance } from '../../games/chance.js';
import { at, sameItems, total } from '../../lists.js';
import { gridRounds } from './grid.js';
import type { Costs } from './groups.js';
import { roundRobin } from './round-robin.js';
import { type Meetings, type Round, schedules } from './schedule.js';

/** The first round's search decides how many rounds are free of repeats. Later ones only bring close scores together. */
const EFFORT = { first: 3_000_000, later: 400_000 };
/** When the best seating leads to a repeat, the rounds of this many schedules are compared. */
const SCHEDULES_COMPARED = 24;

function sumOverPairs(round: Round, value: (one: number, other: number) => number): number {
  const values = round.flatMap((table) =>
    table.flatMap((one, seat) => table.slice(seat + 1).map((other) => value(one, other))),
  );
  return total(values);
}

function meetingsAfter(meetings: Meetings, round: Round): Meetings {
  return meetings.map((row, one) => {
    const table = round.find((each) => each.includes(one));
    return row.map((met, other) => met + Number(table?.includes(other)));
  });
}

/**
 * This round and those after it, for as many of `rounds` as can be seated with no repeat. It begins with `best` unless
 * that leads to a repeat sooner than another seating does. `known` is what is left of the last round's answer.
 */
export function roundsAhead(
  { points, meetings }: Costs,
  best: Round,
  rounds: number,
  known: readonly Round[],
  chance: Chance,
): Round[] {
  const sizes = best.map(({ length }) => length);
  const isFresh = (round: Round) => sumOverPairs(round, (one, other) => at(at(meetings, one), other)) === 0;
  const spreadOf = (round: Round) =>
    sumOverPairs(round, (one, other) => (at(points, one) - at(points, other)) ** 2);
  const fitting = known.filter((round) => sameItems(round.flat(), best.flat()) && isFresh(round));
  const isFirst = meetings.every((row, one) => row.every((met, other) => other === one || met === 0));

  const effort = isFirst ? EFFORT.first : EFFORT.later;
  // More rounds than are known have been searched for in vain.
  const most = fitting.length > 0 ? Math.min(rounds, fitting.length) : rounds;
  for (let count = most; count > 0; count--) {
    if (isFirst) {
      const start =
        Math.max(...sizes) === 2 ? roundRobin(points.length) : gridRounds(points.length, sizes.length);
      const [whole] = schedules({ meetings, sizes, rounds: count, effort, start }, chance);
      if (whole) return whole;
      continue;
    }
    const [rest] = isFresh(best)
      ? schedules({ meetings: meetingsAfter(meetings, best), sizes, rounds: count - 1, effort }, chance)
      : [];
    if (rest) return [best, ...rest];

    const found = fitting.length >= count ? [fitting] : [];
    for (const whole of schedules({ meetings, sizes, rounds: count, effort }, chance))
      if (found.push(whole) >= SCHEDULES_COMPARED) break;
    const [closest] = found
      .map((whole) => whole.toSorted((one, other) => spreadOf(one) - spreadOf(other)))
      .sort((one, other) => spreadOf(at(one, 0)) - spreadOf(at(other, 0)));
    if (closest) return closest;
  }
  return [best];
}
