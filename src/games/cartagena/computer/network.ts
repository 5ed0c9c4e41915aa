// A small neural network that corrects the evaluator's score. Each mode has one for each size of table.

import { readFileSync } from 'node:fs';
import { memoised } from '../../../memoised.js';
import { packagePath } from '../../../package-path.js';
import type { Mode } from '../pieces.js';
import type { CartagenaView } from '../view.js';
import { describeBoard, INPUTS } from './network-inputs.js';
import { type TableSize, tableSizeOf } from './table-size.js';
import type { SecondOpinion } from './turn-search.js';

export const networkFile = (mode: Mode, size: TableSize) =>
  packagePath('assets', 'networks', `${mode}-${size === 'twoPlayers' ? 'two' : 'more'}-players.json`);
export const HIDDEN = 48;
const LINES_SCORED = 6;

/** A row for each of the `HIDDEN` units: a weight for each input, then a bias, then the unit's weight in the output. */
export type Network = Float32Array;

const scratch = new Float32Array(HIDDEN);

/** What to add to the score. The units' values are left in `hidden`. */
export function correction(network: Network, inputs: Float32Array, hidden: Float32Array = scratch): number {
  const { length } = inputs;
  const row = length + 2;
  // Four units at a time are nearly twice as quick as one.
  for (let unit = 0; unit < HIDDEN; unit += 4) {
    let [first, second, third, fourth] = [0, 0, 0, 0];
    for (let input = 0, place = unit * row; input < length; input++, place++) {
      const value = inputs[input] ?? 0;
      first += value * (network[place] ?? 0);
      second += value * (network[place + row] ?? 0);
      third += value * (network[place + 2 * row] ?? 0);
      fourth += value * (network[place + 3 * row] ?? 0);
    }
    hidden[unit] = first;
    hidden[unit + 1] = second;
    hidden[unit + 2] = third;
    hidden[unit + 3] = fourth;
  }
  let output = 0;
  for (let unit = 0, bias = length; unit < HIDDEN; unit++, bias += row) {
    const value = Math.max(0, (hidden[unit] ?? 0) + (network[bias] ?? 0));
    hidden[unit] = value;
    output += value * (network[bias + 1] ?? 0);
  }
  return output;
}

const trained = memoised(
  (file: string): Network => Float32Array.from(JSON.parse(readFileSync(file, 'utf8')).flat()),
);

/** The trained network's opinion of the best lines of a search. */
export function networkOpinion({ mode, pirates }: CartagenaView): SecondOpinion {
  const size = tableSizeOf(pirates.length);
  const network = trained(networkFile(mode, size));
  const inputs = new Float32Array(INPUTS[size]);
  return {
    lines: LINES_SCORED,
    correct(score, board, mover) {
      describeBoard(board, mover, inputs);
      return score + correction(network, inputs);
    },
  };
}
