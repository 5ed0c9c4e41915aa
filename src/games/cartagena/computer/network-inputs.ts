// What the network is told of a board: the features of the crews that matter most, and what each symbol offers them.
import type { Seat } from '../../game.js';
import { BOAT, FULL_CREW } from '../pieces.js';
import { chanceOfHolding, FEATURES, measure, SPACES_PER_CARD } from './features.js';
import { SPACES } from './landings.js';
import { FACE_DOWN, HAND_SLOTS, type SearchBoard } from './search-board.js';
import type { TableSize } from './table-size.js';

const PER_SYMBOL = 7;
const PER_CREW = FEATURES.length + FULL_CREW + 2 + FACE_DOWN * PER_SYMBOL;
const PER_TABLE = 8;
export const INPUTS: Record<TableSize, number> = {
  twoPlayers: 2 * PER_CREW,
  morePlayers: 3 * PER_CREW + PER_TABLE,
};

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
  const cards = cardsOf(board, seat);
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

function cardsOf({ hands }: SearchBoard, seat: Seat): number {
  let cards = 0;
  for (let slot = 0; slot < HAND_SLOTS; slot++) cards += hands[seat * HAND_SLOTS + slot] ?? 0;
  return cards;
}

/** A rough measure of how near a crew is to winning, in spaces. */
function leadOf(board: SearchBoard, seat: Seat): number {
  let lead = SPACES_PER_CARD * cardsOf(board, seat);
  for (let pirate = 0; pirate < FULL_CREW; pirate++) {
    const space = board.crews[seat * FULL_CREW + pirate] ?? 0;
    lead += space === BOAT ? BOAT + 2 * SPACES_PER_CARD : space;
  }
  return lead;
}

/** The leader among the rivals who move after the next one, and some figures of the whole table. */
function describeLaterRivals(board: SearchBoard, seat: Seat, into: Float32Array): void {
  const { seats, crews } = board;
  let [leader, mostLead, allLeads, allCards, rearmost] = [0, -1, 0, 0, BOAT];
  for (let later = 2; later < seats; later++) {
    const rival = (seat + later) % seats;
    const lead = leadOf(board, rival);
    if (lead > mostLead) [leader, mostLead] = [later, lead];
    allLeads += lead;
    allCards += cardsOf(board, rival);
    rearmost = Math.min(rearmost, crews[rival * FULL_CREW] ?? 0);
  }
  describeCrew(board, (seat + leader) % seats, board.openHands, into, 2 * PER_CREW);
  let place = 3 * PER_CREW;
  into[place++] = Number(seats > 3);
  into[place++] = Number(seats > 4);
  into[place++] = board.crewSize;
  into[place++] = leader;
  into[place++] = allLeads / (seats - 2);
  into[place++] = allCards / (seats - 2);
  into[place++] = rearmost;
  into[place++] = mostLead;
}

/** The board after a turn of `seat`, with only the hands that they can see. */
export function describeBoard(board: SearchBoard, seat: Seat, into: Float32Array): void {
  describeCrew(board, seat, true, into, 0);
  describeCrew(board, (seat + 1) % board.seats, board.openHands, into, PER_CREW);
  if (board.seats > 2) describeLaterRivals(board, seat, into);
}
