// Finds a day's puzzle in games that computer players play from the day's seed.

import { cartagena } from '../../src/games/cartagena/index.js';
import { foresee } from '../../src/games/cartagena/moves.js';
import { ACTIONS_PER_TURN, SPACE_CAPACITY } from '../../src/games/cartagena/pieces.js';
import { type CartagenaPosition, viewOf, writePosition } from '../../src/games/cartagena/position.js';
import { piratesAshore } from '../../src/games/cartagena/tunnel.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { seededChance } from '../../src/games/chance.js';
import { difficultyOn, type Puzzle, type PuzzleDay } from '../../src/games/puzzle.js';
import { playGame, strategyOf } from '../../src/games/simulate.js';
import { at, range } from '../../src/lists.js';
import { obviousActions, waysFrom } from './winning-ways.js';

const OPTIONS = { mode: 'tortuga' } as const;
const SEATS = 3;
const MOST_WINNING_WAYS = 4;
/** Where each weekday's range of rarity starts, from Monday. Rarity is all the ways divided by those that win. */
const RARITIES = [0, 50, 75, 120, 220, 330, 450, Infinity];
/** Two moves back leave a card in a row this long, so no new row is turned up before the last action. */
const SHORTEST_ROW = (ACTIONS_PER_TURN - 1) * (SPACE_CAPACITY - 1) + 1;

function puzzleAt(position: CartagenaPosition): Puzzle<Cartagena> | null {
  const view = viewOf(position, position.turn);
  const ashore = piratesAshore(at(view.pirates, view.turn));
  // If every action must put a pirate aboard, the player has only their order to find, which is too easy.
  if (view.winner !== null || ashore >= ACTIONS_PER_TURN || view.row.length < SHORTEST_ROW) return null;
  if (waysFrom(view, obviousActions).winning.length > 0) return null;
  const { all, winning } = waysFrom(view);
  const [answer] = winning.toSorted((one, other) => one.length - other.length);
  if (!answer || winning.length > MOST_WINNING_WAYS) return null;
  return {
    options: OPTIONS,
    seats: SEATS,
    position: writePosition(position),
    answer: foresee(view, answer).events,
    ways: { all, winning: winning.length },
  };
}

/** About one game in 160 has a position for a given day of the week. */
export function findPuzzle(day: PuzzleDay): Puzzle<Cartagena> {
  const seeds = seededChance(day);
  const players = range(SEATS).map(() => strategyOf(cartagena, 'casual'));
  const difficulty = difficultyOn(day);
  const fitsDay = ({ ways }: Puzzle<Cartagena>) =>
    RARITIES.findIndex((next) => ways.all / ways.winning < next) === difficulty;
  for (;;) {
    for (const { position, endsTurn } of playGame(cartagena, OPTIONS, players, seeds.below(2 ** 32)).steps) {
      const puzzle = endsTurn && puzzleAt(position);
      if (puzzle && fitsDay(puzzle)) return puzzle;
    }
  }
}
