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

/** What to add to the score. The units' values are left in `hidden`, if it is given. */
export function correction(network: Network, inputs: Float32Array, hidden?: Float32Array): number {
  const { length } = inputs;
  let output = 0;
  for (let unit = 0, row = 0; unit < HIDDEN; unit++, row += length + 2) {
    // Two sums, so that the processor can work on both at once.
    let [even, odd] = [network[row + length] ?? 0, 0];
    for (let input = 0; input < length; input += 2) {
      even += (network[row + input] ?? 0) * (inputs[input] ?? 0);
      odd += (network[row + input + 1] ?? 0) * (inputs[input + 1] ?? 0);
    }
    const value = Math.max(0, even + odd);
    if (hidden) hidden[unit] = value;
    output += value * (network[row + length + 1] ?? 0);
  }
  return output;
}

const trained = memoised(
  (file: string): Network => Float32Array.from(JSON.parse(readFileSync(file, 'utf8')).flat()),
);

/** The trained network's opinion of the best lines of a search. `share` is how much of its correction counts. */
export function networkOpinion({ mode, pirates }: CartagenaView, share: number): SecondOpinion {
  const size = tableSizeOf(pirates.length);
  const network = trained(networkFile(mode, size));
  const inputs = new Float32Array(INPUTS[size]);
  return {
    lines: LINES_SCORED,
    correct(score, board, mover) {
      describeBoard(board, mover, inputs);
      return score + share * correction(network, inputs);
    },
  };
}
