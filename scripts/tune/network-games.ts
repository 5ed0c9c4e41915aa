// Games in which the network plays itself, as boards with the values to learn for them.

import { searchFrom } from '../../src/games/cartagena/computer/best-line.js';
import { chanceOfWinning } from '../../src/games/cartagena/computer/evaluator.js';
import { actionsOf } from '../../src/games/cartagena/computer/line.js';
import { correction, type Network } from '../../src/games/cartagena/computer/network.js';
import { describeBoard, INPUTS } from '../../src/games/cartagena/computer/network-inputs.js';
import { tableSizeOf } from '../../src/games/cartagena/computer/table-size.js';
import { QUICK, type SecondOpinion } from '../../src/games/cartagena/computer/turn-search.js';
import { cartagena } from '../../src/games/cartagena/index.js';
import type { CartagenaOptions } from '../../src/games/cartagena/options.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { type Chance, pick } from '../../src/games/chance.js';
import { playGame, type Strategy } from '../../src/games/simulate.js';
import { at, range } from '../../src/lists.js';

const LINES_SCORED = 10;
const EXPLORE_ONE_IN = 8;
/** Some seats play without the network. Among its like alone, it learns to wait, and loses to anyone who hurries. */
const PLAIN_ONE_IN = 4;
/** The λ of TD(λ): the share of a board's target that comes from later than the player's next choice. */
const LAMBDA = 0.7;

export interface Example {
  readonly inputs: Float32Array;
  /** The evaluator's score, which the network corrects. */
  readonly score: number;
  /** The chance of winning. */
  readonly target: number;
}

interface Choice extends Omit<Example, 'target'> {
  readonly bestChance: number;
  readonly isBest: boolean;
}

const plain: Strategy<Cartagena> = (view) => actionsOf(at(searchFrom(view).candidates(1, QUICK), 0).line);

function recording(network: Network, chosen: Choice[]): Strategy<Cartagena> {
  return (view, chance) => {
    const inputs = new Float32Array(INPUTS[tableSizeOf(view.pirates.length)]);
    const boards = new Map<number, Omit<Example, 'target'>>();
    const correct: SecondOpinion['correct'] = (score, board, mover) => {
      describeBoard(board, mover, inputs);
      const corrected = score + correction(network, inputs);
      boards.set(corrected, { inputs: inputs.slice(), score });
      return corrected;
    };
    const wanted = chance.below(EXPLORE_ONE_IN) === 0 ? LINES_SCORED : 1;
    const candidates = searchFrom(view, { lines: LINES_SCORED, correct }).candidates(wanted, QUICK);
    const [best, played] = [at(candidates, 0), pick(candidates, chance)];
    const board = boards.get(played.score);
    if (board) chosen.push({ ...board, bestChance: chanceOfWinning(best.score), isBest: played === best });
    return actionsOf(played.line);
  };
}

/** A player learns from their own later choices. In Jamaica the rivals' are made with other cards in view. */
export function examplesOfGame(
  options: CartagenaOptions,
  seats: number,
  network: Network,
  chance: Chance,
): Example[] {
  const choices = range(seats).map((): Choice[] => []);
  const strategies = choices.map((chosen) =>
    chance.below(PLAIN_ONE_IN) === 0 ? plain : recording(network, chosen),
  );
  const { winner } = playGame(cartagena, options, strategies, chance.below(2 ** 32)).end;
  if (winner === null) return [];
  return choices.flatMap((chosen, seat) => {
    let target = Number(seat === winner);
    return chosen.toReversed().map(({ inputs, score, bestChance, isBest }) => {
      const example = { inputs, score, target };
      target = isBest ? (1 - LAMBDA) * bestChance + LAMBDA * target : bestChance;
      return example;
    });
  });
}
