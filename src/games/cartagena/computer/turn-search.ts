import { at } from '../../../lists.js';
import type { Seat } from '../../game.js';
import { ACTIONS_PER_TURN, BOAT, ENTRANCE, FULL_CREW } from '../pieces.js';
import { Evaluator, type Weights, WON } from './evaluator.js';
import { BACK, END, extended, firstOf, type Line, moveOf, restOf } from './line.js';
import { HAND_SLOTS, type SearchBoard } from './search-board.js';

/** A line that runs to the end of the turn or to the first hidden card, and the best score it leads to. */
export interface Candidate {
  readonly line: Line;
  readonly score: number;
}

/** Scores the best few lines of a search again. The others are dropped. */
export interface SecondOpinion {
  /** How many lines it scores, unless more candidates than that are wanted. */
  readonly lines: number;
  /** Called with the board as the line leaves it. */
  correct(score: number, board: SearchBoard, mover: Seat): number;
}

/** The breadth at which no way to play the turn is left out. */
export const EVERY_TURN = Infinity;
/** A breadth that costs a tenth as much, and rarely misses a good line. */
export const QUICK = 6;

const TABLE_SIZE = 1 << 12;
/** A second opinion takes about as long as scoring this many boards. */
const NODES_PER_OPINION = 25;

/** The score that a line needs to be among the `count` best from `first` up to `end`. */
function thresholdOf(scores: readonly number[], first: number, end: number, count: number): number {
  if (end - first <= count) return -Infinity;
  let threshold = Infinity;
  for (let rank = 0; rank < count; rank++) {
    let next = -Infinity;
    for (let index = first; index < end; index++) {
      const score = scores[index] ?? 0;
      if (score > next && score < threshold) next = score;
    }
    threshold = next;
  }
  return threshold;
}

/** Searches the rest of the mover's turn, an action at a time, never looking at a card that they cannot see. */
export class TurnSearch {
  /** Boards scored so far. The search's budget is counted in these. */
  nodes = 0;

  private readonly evaluator: Evaluator;
  private readonly lines: Line[] = [];
  private readonly scores: number[] = [];
  /** Each line's score without the rivals' part. It predicts better which lines are worth extending. */
  private readonly ownScores: number[] = [];
  private count = 0;
  private firstHidden = 0;
  // The boards reached in this search; an entry with an older stamp is empty.
  private readonly keys = new Int32Array(TABLE_SIZE);
  private readonly stamps = new Int32Array(TABLE_SIZE);
  private stamp = 0;

  constructor(
    readonly board: SearchBoard,
    weights: Weights,
    private readonly opinion?: SecondOpinion,
  ) {
    this.evaluator = new Evaluator(board, weights);
  }

  /** The best candidates, best first. Only `breadth` lines get a third action, and half as many a second. */
  candidates(wanted: number, breadth: number): Candidate[] {
    const { board } = this;
    this.evaluator.beginTurn();
    this.firstHidden = board.firstHidden();
    this.stamp++;
    this.count = 0;
    if (board.actionsTaken > 0) this.addLine(0);
    let first = this.count;
    this.branch(0, 0);
    if (this.count === 0)
      return [{ line: moveOf(END, 0), score: this.evaluator.own() - this.evaluator.rivals() }];

    for (let length = 1; board.actionsTaken + length < ACTIONS_PER_TURN; length++) {
      const end = this.count;
      const kept = board.actionsTaken + length === 1 ? breadth / 2 : breadth;
      const threshold = thresholdOf(this.ownScores, first, end, kept);
      for (let index = first; index < end; index++) {
        const ownScore = this.ownScores[index] ?? 0;
        if (ownScore >= threshold && ownScore < WON) this.branch(this.lines[index] ?? 0, length);
      }
      first = end;
    }
    if (this.opinion) this.scoreAgain(this.opinion, wanted);
    return this.best(wanted);
  }

  private scoreAgain({ lines, correct }: SecondOpinion, wanted: number): void {
    const { board, scores } = this;
    const { turn } = board;
    const threshold = thresholdOf(scores, 0, this.count, Math.max(lines, wanted));
    for (let index = 0; index < this.count; index++) {
      const score = scores[index] ?? 0;
      if (score < threshold) scores[index] = -Infinity;
      if (score < threshold || score === WON) continue;
      const line = this.lines[index] ?? 0;
      for (let rest = line; rest !== 0; rest = restOf(rest)) board.play(firstOf(rest), this.firstHidden);
      scores[index] = correct(score, board, turn);
      for (let rest = line; rest !== 0; rest = restOf(rest)) board.takeBack();
      this.nodes += NODES_PER_OPINION;
    }
  }

  /** The score of a line that `endsTurn`, or else of the best way to go on from it without the cards that it draws. */
  scoreAfter(line: Line, endsTurn: boolean): number {
    const { board, evaluator } = this;
    const { turn } = board;
    const firstHidden = board.firstHidden();
    evaluator.beginTurn();
    for (let rest = line; rest !== 0; rest = restOf(rest)) board.play(firstOf(rest), firstHidden);
    const goesOn = !endsTurn && board.turn === turn;
    const score = goesOn ? at(this.candidates(1, QUICK), 0).score : evaluator.own() - evaluator.rivals();
    for (let rest = line; rest !== 0; rest = restOf(rest)) board.takeBack();
    return score;
  }

  /**
   * Tries each legal move after a line. Moves back go first, so among equal turns the one that draws
   * earliest is kept.
   */
  private branch(line: Line, length: number): void {
    const { board } = this;
    const { crews, crewSize, hands, turn } = board;
    let key = 0;
    for (let rest = line; rest !== 0; rest = restOf(rest)) {
      key = (key + board.keyOf(firstOf(rest))) | 0;
      board.play(firstOf(rest), this.firstHidden);
    }
    for (let kind = BACK; kind >= 0; kind--) {
      if (kind !== BACK && hands[turn * HAND_SLOTS + kind] === 0) continue;
      for (let pirate = 0, previous = -1; pirate < crewSize; pirate++) {
        const from = crews[turn * FULL_CREW + pirate] ?? 0;
        const legal =
          from !== previous &&
          (kind === BACK ? board.landings.landingBehind(from) !== ENTRANCE : from !== BOAT);
        previous = from;
        const move = moveOf(kind, from);
        if (!legal || !this.isNew((key + board.keyOf(move)) | 0)) continue;
        board.play(move, this.firstHidden);
        this.addLine(extended(line, length, move));
        board.takeBack();
      }
    }
    for (let made = 0; made < length; made++) board.takeBack();
  }

  private isNew(key: number): boolean {
    const slot = key & (TABLE_SIZE - 1);
    if (this.stamps[slot] === this.stamp && this.keys[slot] === key) return false;
    this.stamps[slot] = this.stamp;
    this.keys[slot] = key;
    return true;
  }

  private addLine(line: Line): void {
    this.nodes++;
    this.lines[this.count] = line;
    const ownScore = this.evaluator.own();
    this.ownScores[this.count] = ownScore;
    this.scores[this.count++] = ownScore === WON ? WON : ownScore - this.evaluator.rivals();
  }

  private best(wanted: number): Candidate[] {
    const best: Candidate[] = [];
    let threshold = -Infinity;
    for (let index = 0; index < this.count; index++) {
      const score = this.scores[index] ?? 0;
      if (score <= threshold) continue;
      const line = this.playable(this.lines[index] ?? 0);
      const same = best.findIndex((candidate) => candidate.line === line);
      if (same >= 0 && at(best, same).score >= score) continue;
      if (same >= 0) best.splice(same, 1);
      best.splice(best.findLastIndex((candidate) => candidate.score >= score) + 1, 0, { line, score });
      if (best.length > wanted) best.pop();
      if (best.length === wanted) threshold = at(best, wanted - 1).score;
    }
    return best;
  }

  /** Cuts a line after its first hidden card, or closes it with the end of the turn. */
  private playable(whole: Line): Line {
    const { board, firstHidden } = this;
    const { turn } = board;
    let line = 0;
    let length = 0;
    let open = true;
    for (let rest = whole; open; rest = restOf(rest)) {
      const move = firstOf(rest) || moveOf(END, 0);
      const { drawn } = board;
      board.play(move, firstHidden);
      line = extended(line, length++, move);
      const reveals = board.drawn > drawn && board.drawn >= firstHidden;
      open = board.turn === turn && !reveals && !board.hasWon(turn);
    }
    while (length-- > 0) board.takeBack();
    return line;
  }
}
