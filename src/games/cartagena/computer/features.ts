import { range } from '../../../lists.js';
import type { Seat } from '../../game.js';
import { ACTIONS_PER_TURN, BOAT, CARDS_PER_SYMBOL, ENTRANCE, FULL_CREW, SYMBOLS } from '../pieces.js';
import { SPACES } from './landings.js';
import { FACE_DOWN, HAND_SLOTS, type SearchBoard } from './search-board.js';

/** What is measured of one crew, in the order in which `measure` writes it. */
export const FEATURES = [
  'progress',
  'tempo',
  'lastPirate',
  'secondLastPirate',
  'thirdLastPirate',
  'spread',
  'inCell',
  'aboard',
  'firstTwoCards',
  'firstFiveCards',
  'usefulCards',
  'cardsShort',
  'variety',
  'longestJump',
  'heldJumps',
  'heldChains',
  'doubleJumps',
  'lastPirateJumps',
  'openJumps',
  'boardingCards',
  'winThreat',
  'bestRetreat',
  'allRetreats',
  'neededRetreat',
] as const;
export type Feature = (typeof FEATURES)[number];

/** Cards beyond this number have no value, so that no player collects cards instead of moving. */
const USEFUL_CARDS = 12;
/** What a card is roughly worth in spaces, to tell a good move back from a bad one. */
export const SPACES_PER_CARD = 5;
/** Keeps distances near 1, like the other features. */
const PER_SPACE = 1 / BOAT;

/** `larger` takes only integers, so a fraction of a space is multiplied by this first. */
const STEPS_PER_SPACE = 64;

const MISS = 1 - 1 / SYMBOLS.length;
const HELD_COUNTS = CARDS_PER_SYMBOL + 1;
const HOLDS_ONE = chancesOfHolding(1);
const HOLDS_TWO = chancesOfHolding(2);
const HOLDS = [HOLDS_ONE, HOLDS_TWO, chancesOfHolding(3)];

/** The chance of holding at least `wanted` cards of a symbol. The index is `unknown * HELD_COUNTS + held`. */
function chancesOfHolding(wanted: 1 | 2 | 3): Float64Array {
  const chances = range(CARDS_PER_SYMBOL * SYMBOLS.length + 1).flatMap((unknown) => {
    const exactly = [
      MISS ** unknown,
      unknown * (1 - MISS) * MISS ** (unknown - 1),
      ((unknown * (unknown - 1)) / 2) * (1 - MISS) ** 2 * MISS ** (unknown - 2),
    ];
    return range(HELD_COUNTS).map((held) =>
      exactly.slice(0, Math.max(0, wanted - held)).reduce((chance, tooFew) => chance - tooFew, 1),
    );
  });
  return Float64Array.from(chances);
}

/** The chance of holding at least `wanted` cards of a symbol, with `held` known ones and `unknown` cards of any kind. */
export function chanceOfHolding(wanted: 1 | 2 | 3, held: number, unknown: number): number {
  return HOLDS[wanted - 1]?.[unknown * HELD_COUNTS + held] ?? 0;
}

/** `Math.max` for small integers. It has no branch, so the processor cannot mispredict it. */
function larger(left: number, right: number): number {
  const gap = left - right;
  return left - (gap & (gap >> 31));
}

/**
 * Writes a crew's `FEATURES`. Unless `handSeen`, only the size of its hand is used. This is the search's
 * inner loop, so it makes one pass and allocates nothing.
 */
export function measure(board: SearchBoard, seat: Seat, handSeen: boolean, into: Float64Array): void {
  const { crews, crewSize, hands, landings } = board;
  const { pirateCounts, jumps } = landings;
  const crew = seat * FULL_CREW;
  const hand = seat * HAND_SLOTS;
  const last = crews[crew] ?? 0;

  let covered = 0;
  let squares = 0;
  let inCell = 0;
  let ashore = 0;
  let bestRetreat = 0;
  let allRetreats = 0;
  for (let pirate = 0, previous = ENTRANCE; pirate < FULL_CREW; pirate++) {
    const space = crews[crew + pirate] ?? 0;
    covered += space;
    squares += space * space;
    inCell += (space - 1) >>> 31;
    ashore += (space - BOAT) >>> 31;
    const to = landings.landingBehind(space);
    // A bit mask: all ones, or 0 if the pirate cannot move back, shares the previous one's space or only fills up the crew.
    const counts = (-to & (previous - space) & (pirate - crewSize)) >> 31;
    const gain = larger(0, (pirateCounts[to] ?? 0) * SPACES_PER_CARD - (space - to)) & counts;
    allRetreats += gain;
    bestRetreat = larger(bestRetreat, gain);
    previous = space;
  }

  let cards = 0;
  for (let slot = 0; slot < HAND_SLOTS; slot++) cards += hands[hand + slot] ?? 0;
  const unknown = handSeen ? (hands[hand + FACE_DOWN] ?? 0) : cards;

  let variety = 0;
  let longestJump = 0;
  let heldJumps = 0;
  let heldChains = 0;
  let doubleJumps = 0;
  let lastPirateJumps = 0;
  let openJumps = 0;
  let boardingCards = 0;
  for (let symbol = 0; symbol < FACE_DOWN; symbol++) {
    const held = handSeen ? (hands[hand + symbol] ?? 0) : 0;
    const one = HOLDS_ONE[unknown * HELD_COUNTS + held] ?? 0;
    const two = HOLDS_TWO[unknown * HELD_COUNTS + held] ?? 0;
    const row = symbol * SPACES;
    let jump = jumps[row + last] ?? 0;
    lastPirateJumps += one * jump;
    boardingCards += (held * FACE_DOWN + unknown) & ((BOAT - 1 - last - jump) >> 31);
    for (let pirate = 1; pirate < ashore; pirate++)
      jump = larger(jump, jumps[row + (crews[crew + pirate] ?? 0)] ?? 0);
    variety += one;
    longestJump = larger(longestJump, (one * jump * STEPS_PER_SPACE) | 0);
    heldJumps += one * jump;
    heldChains += one * jump * jump;
    doubleJumps += two * jump;
    openJumps += jump;
  }

  const progress = (covered * PER_SPACE) / FULL_CREW;
  const boarding = Math.min(boardingCards, ashore * FACE_DOWN) / FACE_DOWN;
  into[0] = progress;
  into[1] = 1;
  into[2] = last * PER_SPACE;
  into[3] = (crews[crew + 1] ?? 0) * PER_SPACE;
  into[4] = (crews[crew + 2] ?? 0) * PER_SPACE;
  into[5] = squares * PER_SPACE * PER_SPACE - progress * progress * FULL_CREW;
  into[6] = inCell;
  into[7] = FULL_CREW - ashore;
  into[8] = Math.min(cards, 2);
  into[9] = Math.min(cards, 5);
  into[10] = Math.min(cards, USEFUL_CARDS, 2 * ashore + 2);
  into[11] = Math.max(0, ashore - cards);
  into[12] = variety;
  into[13] = longestJump * (PER_SPACE / STEPS_PER_SPACE);
  into[14] = heldJumps * PER_SPACE;
  into[15] = heldChains * PER_SPACE * PER_SPACE;
  into[16] = doubleJumps * PER_SPACE;
  into[17] = lastPirateJumps * PER_SPACE;
  into[18] = openJumps * PER_SPACE;
  into[19] = boarding;
  into[20] = ashore <= ACTIONS_PER_TURN && cards >= ashore ? (boarding * boarding) / (ashore * ashore) : 0;
  into[21] = bestRetreat / SPACES_PER_CARD;
  into[22] = allRetreats / SPACES_PER_CARD;
  into[23] = cards < ashore ? bestRetreat / SPACES_PER_CARD : 0;
}
