// Whole rounds in which nobody meets anyone twice. This is the social golfer problem, which has no quick exact method.
import { type Chance, shuffled } from '../../games/chance.js';
import { at, range, total } from '../../lists.js';

/** Tables of players, who are named by their index. */
export type Round = number[][];
/** How often each two players have met. */
export type Meetings = readonly (readonly number[])[];

/** A swap is not undone for about this many steps. */
const TABOO_STEPS = 8;

export function seated(players: readonly number[], sizes: readonly number[]): Round {
  const waiting = [...players];
  return sizes.map((size) => waiting.splice(0, size));
}

/** No more rounds than this can be seated without a repeat. */
function mostRounds(meetings: Meetings, sizes: readonly number[]): number {
  const strangers = meetings.map((row, one) => row.filter((met, other) => other !== one && met === 0).length);
  const pairs = total(strangers);
  // With fewer tables than seats at one, two of its players have to meet again.
  if (sizes.length < Math.max(...sizes)) return Number(pairs === meetings.length * (meetings.length - 1));
  const pairsInRound = sizes.reduce((sum, size) => sum + size * (size - 1), 0);
  return Math.floor(Math.min(pairs / pairsInRound, Math.min(...strangers) / (Math.min(...sizes) - 1)));
}

/** A taboo search: it always makes the best swap of two players, even one that does harm, unless that undoes a recent one. */
class Search {
  readonly #players: number;
  /** By pair: the meetings in these rounds, and one more if they have met before. */
  readonly #counts: Int32Array;
  /** By round and pair: the step until which they are not swapped. */
  readonly #tabooUntil: Int32Array;
  /** By round and player. */
  readonly #tables: number[][][];
  #repeats = 0;
  #step = 0;
  weighed = 0;

  constructor(
    meetings: Meetings,
    readonly rounds: Round[],
    private readonly chance: Chance,
  ) {
    this.#players = meetings.length;
    this.#counts = new Int32Array(this.#players ** 2);
    for (const [player, row] of meetings.entries())
      this.#counts.set(row.map(Math.sign), player * this.#players);
    this.#tabooUntil = new Int32Array(rounds.length * this.#counts.length);
    this.#tables = rounds.map((round) =>
      meetings.map((_, player) => round.find((table) => table.includes(player)) ?? []),
    );
    for (const table of rounds.flat())
      for (const [seat, player] of table.entries()) this.#count(player, table.slice(seat + 1), 1);
  }

  get isDone(): boolean {
    return this.#repeats === 0;
  }

  #count(player: number, table: readonly number[], change: 1 | -1): void {
    for (const other of table) {
      if (other === player) continue;
      const [pair, mirror] = [player * this.#players + other, other * this.#players + player];
      const count = at(this.#counts, pair);
      if (Math.max(count, count + change) > 1) this.#repeats += change;
      this.#counts[pair] = this.#counts[mirror] = count + change;
    }
  }

  /** How many at a table, but for `skipped`, have more than `limit` meetings with `player`. */
  #metAt(table: readonly number[], player: number, skipped: number, limit: number): number {
    let met = 0;
    for (const other of table)
      if (other !== skipped && (this.#counts[player * this.#players + other] ?? 0) > limit) met++;
    return met;
  }

  #tabooIndex(round: number, one: number, other: number): number {
    return (round * this.#players + Math.min(one, other)) * this.#players + Math.max(one, other);
  }

  #bestSwap(): [round: number, one: number, other: number] | null {
    const seats = this.rounds.length * this.#players;
    const [firstSeat, firstOther] = [this.chance.below(seats), this.chance.below(this.#players)];
    let best = null as [number, number, number] | null;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < seats && least >= 0; index++) {
      const seat = (firstSeat + index) % seats;
      const [round, one] = [Math.floor(seat / this.#players), seat % this.#players];
      const tables = at(this.#tables, round);
      const mine = at(tables, one);
      const saved = this.#metAt(mine, one, one, 1);
      if (saved === 0) continue;
      this.weighed += this.#players;
      for (let offset = 0; offset < this.#players; offset++) {
        const other = (firstOther + offset) % this.#players;
        const theirs = tables[other] ?? mine;
        if (theirs === mine) continue;
        const added = this.#metAt(theirs, one, other, 0) + this.#metAt(mine, other, one, 0);
        const change = added - saved - this.#metAt(theirs, other, other, 1);
        if (change >= least || at(this.#tabooUntil, this.#tabooIndex(round, one, other)) > this.#step)
          continue;
        [best, least] = [[round, one, other], change];
      }
    }
    return best;
  }

  swapOnce(): void {
    this.#step++;
    const swap = this.#bestSwap();
    if (!swap) return;
    const [round, one, other] = swap;
    const tables = at(this.#tables, round);
    const [mine, theirs] = [at(tables, one), at(tables, other)];
    this.#count(one, mine, -1);
    this.#count(other, theirs, -1);
    mine[mine.indexOf(one)] = other;
    theirs[theirs.indexOf(other)] = one;
    [tables[one], tables[other]] = [theirs, mine];
    this.#count(one, theirs, 1);
    this.#count(other, mine, 1);
    this.#tabooUntil[this.#tabooIndex(round, one, other)] =
      this.#step + 2 + this.chance.below(2 * TABOO_STEPS);
  }
}

export interface Wanted {
  readonly meetings: Meetings;
  readonly sizes: readonly number[];
  readonly rounds: number;
  /** The search gives up after weighing this many swaps, or fewer if there are few to choose from. */
  readonly effort: number;
  /** Rounds from which the first search sets out. */
  readonly start?: readonly Round[];
}

/** Different ways to seat the rounds, for as long as the effort lasts. */
export function* schedules(
  { meetings, sizes, rounds, effort, start = [] }: Wanted,
  chance: Chance,
): Generator<Round[]> {
  if (rounds > mostRounds(meetings, sizes)) return;
  const anyRound = () => seated(shuffled(range(meetings.length), chance), sizes);
  for (
    let left = Math.min(effort, 5 * (meetings.length * rounds) ** 3), given = start;
    left >= 0;
    given = []
  ) {
    const first = range(rounds).map((round) => given[round]?.map((table) => [...table]) ?? anyRound());
    const search = new Search(meetings, first, chance);
    while (!search.isDone && search.weighed <= left) search.swapOnce();
    left -= search.weighed;
    if (search.isDone) yield search.rounds;
  }
}
