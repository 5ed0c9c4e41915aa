import { at } from '../../../lists.js';
import { ACTIONS_PER_TURN, BOAT, CREW_SIZE, ENTRANCE } from '../pieces.js';
import { Judge, type Weights, WON } from './judge.js';
import { BACK, END, extended, firstOf, type Line, moveOf, restOf } from './line.js';
import { HAND_SLOTS, type World } from './world.js';

/** A line that runs to the end of the turn or to the first hidden card, and the best score it leads to. */
export interface Option {
  readonly line: Line;
  readonly score: number;
}

/** The breadth at which no way to play the turn is left out. */
export const EVERY_TURN = Infinity;
/** A breadth that costs a tenth as much, and seldom loses anything worth having. */
export const QUICK = 6;

const TABLE_SIZE = 1 << 12;

/** Searches the rest of the mover's turn, an action at a time, never looking at a card that they cannot see. */
export class TurnSearch {
  /** Boards scored so far, in which thinking is budgeted. */
  nodes = 0;

  private readonly judge: Judge;
  private readonly lines: Line[] = [];
  private readonly scores: number[] = [];
  /** Each line's score without the rivals' part, which is the better guide to where a line leads. */
  private readonly promises: number[] = [];
  private count = 0;
  private horizon = 0;
  // The boards reached in this search; an entry with an older stamp is empty.
  private readonly keys = new Int32Array(TABLE_SIZE);
  private readonly stamps = new Int32Array(TABLE_SIZE);
  private stamp = 0;

  constructor(
    readonly world: World,
    weights: Weights,
  ) {
    this.judge = new Judge(world, weights);
  }

  /** The best options, best first. Only `breadth` lines get a third action, and half as many a second. */
  options(wanted: number, breadth: number): Option[] {
    const { world } = this;
    this.judge.beginTurn();
    this.horizon = world.horizon();
    this.stamp++;
    this.count = 0;
    if (world.actionsTaken > 0) this.note(0);
    let first = this.count;
    this.branch(0, 0);
    if (this.count === 0) return [{ line: moveOf(END, 0), score: this.judge.own() - this.judge.rivals() }];

    for (let length = 1; world.actionsTaken + length < ACTIONS_PER_TURN; length++) {
      const end = this.count;
      const bar = this.bar(first, end, world.actionsTaken + length === 1 ? breadth / 2 : breadth);
      for (let index = first; index < end; index++) {
        const promise = this.promises[index] ?? 0;
        if (promise >= bar && promise < WON) this.branch(this.lines[index] ?? 0, length);
      }
      first = end;
    }
    return this.best(wanted);
  }

  /** Tries each legal move after a line. Moves back go first, so of equal turns the one kept draws soonest. */
  private branch(line: Line, length: number): void {
    const { world } = this;
    const { crews, hands, turn } = world;
    let key = 0;
    for (let rest = line; rest !== 0; rest = restOf(rest)) {
      key = (key + world.keyOf(firstOf(rest))) | 0;
      world.play(firstOf(rest), this.horizon);
    }
    for (let kind = BACK; kind >= 0; kind--) {
      if (kind !== BACK && hands[turn * HAND_SLOTS + kind] === 0) continue;
      for (let pirate = 0, previous = -1; pirate < CREW_SIZE; pirate++) {
        const from = crews[turn * CREW_SIZE + pirate] ?? 0;
        const legal =
          from !== previous &&
          (kind === BACK ? world.routes.landingBehind(from) !== ENTRANCE : from !== BOAT);
        previous = from;
        const move = moveOf(kind, from);
        if (!legal || !this.isNew((key + world.keyOf(move)) | 0)) continue;
        world.play(move, this.horizon);
        this.note(extended(line, length, move));
        world.takeBack();
      }
    }
    for (let made = 0; made < length; made++) world.takeBack();
  }

  private isNew(key: number): boolean {
    const slot = key & (TABLE_SIZE - 1);
    if (this.stamps[slot] === this.stamp && this.keys[slot] === key) return false;
    this.stamps[slot] = this.stamp;
    this.keys[slot] = key;
    return true;
  }

  private note(line: Line): void {
    this.nodes++;
    this.lines[this.count] = line;
    const promise = this.judge.own();
    this.promises[this.count] = promise;
    this.scores[this.count++] = promise === WON ? WON : promise - this.judge.rivals();
  }

  /** The promise that a line needs to be among the `breadth` best from `first` up to `end`. */
  private bar(first: number, end: number, breadth: number): number {
    if (end - first <= breadth) return -Infinity;
    let bar = Infinity;
    for (let rank = 0; rank < breadth; rank++) {
      let next = -Infinity;
      for (let index = first; index < end; index++) {
        const promise = this.promises[index] ?? 0;
        if (promise > next && promise < bar) next = promise;
      }
      bar = next;
    }
    return bar;
  }

  private best(wanted: number): Option[] {
    const best: Option[] = [];
    let bar = -Infinity;
    for (let index = 0; index < this.count; index++) {
      const score = this.scores[index] ?? 0;
      if (score <= bar) continue;
      const line = this.playable(this.lines[index] ?? 0);
      const twin = best.findIndex((option) => option.line === line);
      if (twin >= 0 && at(best, twin).score >= score) continue;
      if (twin >= 0) best.splice(twin, 1);
      best.splice(best.findLastIndex((option) => option.score >= score) + 1, 0, { line, score });
      if (best.length > wanted) best.pop();
      if (best.length === wanted) bar = at(best, wanted - 1).score;
    }
    return best;
  }

  /** Cuts a line after its first hidden card, or closes it with the end of the turn. */
  private playable(whole: Line): Line {
    const { world, horizon } = this;
    const { turn } = world;
    let line = 0;
    let length = 0;
    let open = true;
    for (let rest = whole; open; rest = restOf(rest)) {
      const move = firstOf(rest) || moveOf(END, 0);
      const { drawn } = world;
      world.play(move, horizon);
      line = extended(line, length++, move);
      const reveals = world.drawn > drawn && world.drawn >= horizon;
      open = world.turn === turn && !reveals && !world.hasWon(turn);
    }
    while (length-- > 0) world.takeBack();
    return line;
  }
}
