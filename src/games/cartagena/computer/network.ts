// A small neural network that corrects the evaluator's score in a game for two. Each mode has its own.

import { readFileSync } from 'node:fs';
import { memoised } from '../../../memoised.js';
import { packagePath } from '../../../package-path.js';
import type { Mode } from '../pieces.js';
import { describeBoard, INPUTS } from './network-inputs.js';
import type { SecondOpinion } from './turn-search.js';

export const networkFile = (mode: Mode) => packagePath('assets', `network-${mode}.json`);
export const HIDDEN = 48;
/** Each hidden unit has a weight for each input, then a bias, then its weight in the output. */
export const PER_UNIT = INPUTS + 2;

/** `HIDDEN` rows of `PER_UNIT` weights. */
export type Network = Float32Array;

/** What to add to the score. The units' values are left in `hidden`, if it is given. */
export function correction(network: Network, inputs: Float32Array, hidden?: Float32Array): number {
  let output = 0;
  for (let unit = 0, row = 0; unit < HIDDEN; unit++, row += PER_UNIT) {
    // Two sums, so that the processor can work on both at once.
    let [even, odd] = [network[row + INPUTS] ?? 0, 0];
    for (let input = 0; input < INPUTS; input += 2) {
      even += (network[row + input] ?? 0) * (inputs[input] ?? 0);
      odd += (network[row + input + 1] ?? 0) * (inputs[input + 1] ?? 0);
    }
    const value = Math.max(0, even + odd);
    if (hidden) hidden[unit] = value;
    output += value * (network[row + INPUTS + 1] ?? 0);
  }
  return output;
}

const trained = memoised(
  (mode: Mode): Network => Float32Array.from(JSON.parse(readFileSync(networkFile(mode), 'utf8')).flat()),
);
const boardInputs = new Float32Array(INPUTS);

/** The trained network's opinion of the best `lines` of a search. */
export function networkOpinion(mode: Mode, lines: number): SecondOpinion {
  const network = trained(mode);
  return {
    lines,
    correct(score, board, mover) {
      describeBoard(board, mover, boardInputs);
      return score + correction(network, boardInputs);
    },
  };
}
