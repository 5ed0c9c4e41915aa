// What the network is told of a board: the features of both crews, and what each symbol offers them.
import type { Seat } from '../../game.js';
import { BOAT, FULL_CREW } from '../pieces.js';
import { chanceOfHolding, FEATURES, measure } from './features.js';
import { SPACES } from './landings.js';
import { FACE_DOWN, HAND_SLOTS, type SearchBoard } from './search-board.js';

const PER_SYMBOL = 7;
const PER_CREW = FEATURES.length + FULL_CREW + 2 + FACE_DOWN * PER_SYMBOL;
export const INPUTS = 2 * PER_CREW;

const features = new Float64Array(FEATURES.length);
const order = new Int32Array(FACE_DOWN);

function describeCrew(board: SearchBoard, seat: Seat, handSeen: boolean, into: Float32Array, start: number) {
  const { crews, hands } = board;
  const { jumps } = board.landings;
  const [crew, hand] = [seat * FULL_CREW, seat * HAND_SLOTS];
  let place = start;
  measure(board, seat, handSeen, features);
  into.set(features, place);
  place += FEATURES.length;
  for (let pirate = 0; pirate < FULL_CREW; pirate++) into[place++] = crews[crew + pirate] ?? 0;
  let cards = 0;
  for (let slot = 0; slot < HAND_SLOTS; slot++) cards += hands[hand + slot] ?? 0;
  const unknown = handSeen ? (hands[hand + FACE_DOWN] ?? 0) : cards;
  into[place++] = cards;
  into[place++] = handSeen ? unknown : Math.max(0, cards - 8);

  // Symbols are sorted by how far two cards would carry the last pirate, so the network need not learn each one apart.
  const last = crews[crew] ?? 0;
  for (let symbol = 0; symbol < FACE_DOWN; symbol++) {
    const first = last + (jumps[symbol * SPACES + last] ?? 0);
    order[symbol] = (2 * first + (jumps[symbol * SPACES + first] ?? 0)) * FACE_DOWN + symbol;
  }
  for (const key of order.sort()) {
    const symbol = key % FACE_DOWN;
    const row = symbol * SPACES;
    const held = handSeen ? (hands[hand + symbol] ?? 0) : 0;
    const first = last + (jumps[row + last] ?? 0);
    let [longest, cardsToBoard] = [0, 0];
    for (let pirate = 0; pirate < FULL_CREW; pirate++)
      longest = Math.max(longest, jumps[row + (crews[crew + pirate] ?? 0)] ?? 0);
    for (let space = last; space < BOAT; space += jumps[row + space] ?? 0) cardsToBoard++;
    into[place++] = chanceOfHolding(1, held, unknown);
    into[place++] = chanceOfHolding(2, held, unknown);
    into[place++] = chanceOfHolding(3, held, unknown);
    into[place++] = first - last;
    into[place++] = jumps[row + first] ?? 0;
    into[place++] = longest;
    into[place++] = cardsToBoard;
  }
}

/** The board of a two-player game after a turn of `seat`, with only the hands that they can see. */
export function describeBoard(board: SearchBoard, seat: Seat, into: Float32Array): void {
  describeCrew(board, seat, true, into, 0);
  describeCrew(board, 1 - seat, board.openHands, into, PER_CREW);
}
