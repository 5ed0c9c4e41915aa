import { at, range } from '../../../lists.js';
import { type Chance, seededChance, shuffled } from '../../chance.js';
import type { Seat } from '../../game.js';
import { ACTIONS_PER_TURN, BOAT, type Card, FULL_CREW, ROW_LENGTH, SYMBOLS } from '../pieces.js';
import { crewSize } from '../tunnel.js';
import { type CartagenaView, unseenCards } from '../view.js';
import { Landings, SPACES } from './landings.js';
import { BACK, END, kindOf, type Move, startOf } from './line.js';

/** A hand's last slot counts cards that are drawn but not yet looked at, and so cannot be played. */
export const FACE_DOWN = SYMBOLS.length;
export const HAND_SLOTS = FACE_DOWN + 1;

const MAX_DEPTH = 64;
const HISTORY_PER_MOVE = 6;

const keyChance = seededChance(1);
const randomKeys = (count: number) => Int32Array.from(range(count), () => keyChance.below(2 ** 32));
const SPACE_KEYS = randomKeys(SPACES);
const PLAYED_KEYS = randomKeys(SYMBOLS.length);
const DRAWN_KEY = keyChance.below(2 ** 29);

/**
 * A view with its hidden cards guessed, in typed arrays that a search changes in place and changes back.
 * Cards played in the search are not shuffled back in.
 */
export class SearchBoard {
  readonly seats: number;
  readonly openHands: boolean;
  readonly crewSize: number;
  /**
   * Six spaces for each seat, lowest first. A short crew is filled up with pirates who are aboard and never move,
   * so the weights that were fitted to full crews serve it too.
   */
  readonly crews: Int8Array;
  readonly landings: Landings;
  readonly hands: Int8Array;
  turn: Seat;
  actionsTaken: number;
  /** How many cards have left the pile. */
  drawn = 0;

  /** The row, the deck and the shuffled discards, in the order of drawing. */
  private pile = new Int8Array(0);
  private readonly history = new Int16Array(MAX_DEPTH * HISTORY_PER_MOVE);
  private historyLength = 0;

  constructor(private readonly view: CartagenaView) {
    this.seats = view.pirates.length;
    this.openHands = view.mode === 'tortuga';
    this.crewSize = crewSize(view);
    this.crews = new Int8Array(this.seats * FULL_CREW).fill(BOAT);
    for (const [seat, crew] of view.pirates.entries()) this.crews.set(crew, seat * FULL_CREW);
    this.hands = new Int8Array(this.seats * HAND_SLOTS);
    this.turn = view.turn;
    this.actionsTaken = view.actionsTaken;
    this.landings = new Landings(view);
  }

  /**
   * Deals the unseen cards at random, to the deck and to the `hands` that are null. Call it before the first
   * move, or after taking back every move.
   */
  guess(chance: Chance, hands = this.view.hands): this {
    const { handSizes, row, discards } = this.view;
    const unseen = shuffled(unseenCards({ ...this.view, hands }), chance);
    this.hands.fill(0);
    for (const [seat, hand] of hands.entries()) {
      for (const card of hand ?? unseen.splice(0, at(handSizes, seat))) {
        add(this.hands, seat * HAND_SLOTS + symbolOf(card), 1);
      }
      // A view from `foresee` counts cards that it cannot name.
      if (hand) this.hands[seat * HAND_SLOTS + FACE_DOWN] = at(handSizes, seat) - hand.length;
    }
    this.pile = new Int8Array([...row, ...unseen, ...shuffled(discards, chance)].map(symbolOf));
    return this;
  }

  /** The place in the pile of the first card that the players cannot see now. */
  firstHidden(): number {
    if (!this.openHands) return this.drawn;
    const firstRow = this.view.row.length;
    if (this.drawn === 0) return firstRow;
    return firstRow + ROW_LENGTH * (Math.floor((this.drawn - firstRow) / ROW_LENGTH) + 1);
  }

  hasWon(seat: Seat): boolean {
    return this.crews[seat * FULL_CREW] === BOAT;
  }

  /** What a move adds to a line's key. Lines with the same result have the same key, in any order of moves. */
  keyOf(move: Move): number {
    const kind = kindOf(move);
    const from = startOf(move);
    const to = this.landing(kind, from);
    const cards =
      kind === BACK ? (this.landings.pirateCounts[to] ?? 0) * DRAWN_KEY : (PLAYED_KEYS[kind] ?? 0);
    return ((SPACE_KEYS[to] ?? 0) - (SPACE_KEYS[from] ?? 0) + cards) | 0;
  }

  /** Makes a legal move. Cards from `firstHidden` on are drawn face down. */
  play(move: Move, firstHidden: number): void {
    const { turn, actionsTaken, drawn, history, historyLength } = this;
    const kind = kindOf(move);
    const from = startOf(move);
    const to = kind === END ? from : this.landing(kind, from);
    history[historyLength] = move;
    history[historyLength + 1] = to;
    history[historyLength + 2] = turn;
    history[historyLength + 3] = actionsTaken;
    history[historyLength + 4] = drawn;
    history[historyLength + 5] = firstHidden;
    this.historyLength += HISTORY_PER_MOVE;

    const passes = kind === END && actionsTaken === 0;
    const draws = kind === BACK ? (this.landings.pirateCounts[to] ?? 0) : Number(passes);
    this.drawn = Math.min(drawn + draws, this.pile.length);
    this.changeHand(kind, drawn, firstHidden, 1);
    if (kind !== END) this.movePirate(from, to);
    if (kind === END || ++this.actionsTaken === ACTIONS_PER_TURN) {
      this.turn = turn + 1 === this.seats ? 0 : turn + 1;
      this.actionsTaken = 0;
    }
  }

  takeBack(): void {
    this.historyLength -= HISTORY_PER_MOVE;
    const { history, historyLength } = this;
    const move = history[historyLength] ?? 0;
    const drawn = history[historyLength + 4] ?? 0;
    this.turn = history[historyLength + 2] ?? 0;
    this.actionsTaken = history[historyLength + 3] ?? 0;
    if (kindOf(move) !== END) this.movePirate(history[historyLength + 1] ?? 0, startOf(move));
    this.changeHand(kindOf(move), drawn, history[historyLength + 5] ?? 0, -1);
    this.drawn = drawn;
  }

  private landing(kind: number, from: number): number {
    const { landings } = this;
    return kind === BACK ? landings.landingBehind(from) : from + (landings.jumps[kind * SPACES + from] ?? 0);
  }

  private changeHand(kind: number, firstDrawn: number, firstHidden: number, sign: number): void {
    const hand = this.turn * HAND_SLOTS;
    if (kind < BACK) add(this.hands, hand + kind, -sign);
    for (let place = firstDrawn; place < this.drawn; place++) {
      add(this.hands, hand + (place < firstHidden ? (this.pile[place] ?? 0) : FACE_DOWN), sign);
    }
  }

  private movePirate(from: number, to: number): void {
    const { crews } = this;
    const first = this.turn * FULL_CREW;
    let place = first;
    while (crews[place] !== from) place++;
    for (; place + 1 < first + FULL_CREW && (crews[place + 1] ?? 0) < to; place++)
      crews[place] = crews[place + 1] ?? 0;
    for (; place > first && (crews[place - 1] ?? 0) > to; place--) crews[place] = crews[place - 1] ?? 0;
    crews[place] = to;
    this.landings.addPirates(from, -1);
    this.landings.addPirates(to, 1);
  }
}

function symbolOf(card: Card): number {
  return SYMBOLS.indexOf(card);
}

function add(counts: Int8Array, index: number, change: number): void {
  counts[index] = (counts[index] ?? 0) + change;
}
