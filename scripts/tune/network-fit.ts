// Fits the network to examples, by Adam on the cross-entropy.
import { chanceOfWinning } from '../../src/games/cartagena/computer/evaluator.js';
import { correction, HIDDEN, type Network } from '../../src/games/cartagena/computer/network.js';
import type { Chance } from '../../src/games/chance.js';
import { at, range } from '../../src/lists.js';
import type { Example } from './network-games.js';

const DECAY = 0.03;

/** Its own weights are for inputs with a mean of 0 and a deviation of 1, on which a network learns faster. */
export class NetworkFit {
  readonly #weights: Network;
  readonly #means: number[];
  readonly #deviations: number[];
  readonly #gradient: Float32Array;
  readonly #momentum: Float32Array;
  readonly #variance: Float32Array;
  #steps = 0;

  constructor(typical: readonly Example[], chance: Chance) {
    const meanOf = (value: (inputs: Float32Array) => number) =>
      typical.reduce((sum, { inputs }) => sum + value(inputs), 0) / typical.length;
    const count = at(typical, 0).inputs.length;
    this.#means = range(count).map((input) => meanOf((inputs) => at(inputs, input)));
    this.#deviations = this.#means.map(
      (mean, input) => Math.sqrt(meanOf((inputs) => (at(inputs, input) - mean) ** 2)) || 1,
    );
    this.#weights = Float32Array.from(range(HIDDEN * (count + 2)), (index) =>
      index % (count + 2) < count ? (chance.below(2001) - 1000) / 10_000 : 0,
    );
    this.#gradient = new Float32Array(this.#weights.length);
    this.#momentum = this.#gradient.slice();
    this.#variance = this.#gradient.slice();
  }

  /** The same network, for inputs as they are. */
  get network(): Network {
    const count = this.#means.length;
    const network = this.#weights.slice();
    for (let row = 0; row < network.length; row += count + 2) {
      for (const [input, mean] of this.#means.entries()) {
        const weight = at(network, row + input) / at(this.#deviations, input);
        network[row + input] = weight;
        network[row + count] = at(network, row + count) - weight * mean;
      }
    }
    return network;
  }

  standardised({ inputs, ...rest }: Example): Example {
    const scale = (value: number, input: number) =>
      (value - at(this.#means, input)) / at(this.#deviations, input);
    return { ...rest, inputs: inputs.map(scale) };
  }

  /** One step on a batch of standardised examples. */
  learn(batch: readonly Example[], rate: number): void {
    const [weights, gradient, momentum, variance] = [
      this.#weights,
      this.#gradient,
      this.#momentum,
      this.#variance,
    ];
    const count = this.#means.length;
    const hidden = new Float32Array(HIDDEN);
    gradient.fill(0);
    for (const { inputs, score, target } of batch) {
      const error = chanceOfWinning(score + correction(weights, inputs, hidden)) - target;
      for (let unit = 0, row = 0; unit < HIDDEN; unit++, row += count + 2) {
        const value = hidden[unit] ?? 0;
        if (value === 0) continue;
        const blame = error * (weights[row + count + 1] ?? 0);
        for (let input = 0; input < count; input++)
          gradient[row + input] = (gradient[row + input] ?? 0) + blame * (inputs[input] ?? 0);
        gradient[row + count] = (gradient[row + count] ?? 0) + blame;
        gradient[row + count + 1] = (gradient[row + count + 1] ?? 0) + error * value;
      }
    }
    this.#steps++;
    const step = (rate * Math.sqrt(1 - 0.999 ** this.#steps)) / (1 - 0.9 ** this.#steps);
    for (let index = 0; index < weights.length; index++) {
      const slope = gradient[index] ?? 0;
      const mean = 0.9 * (momentum[index] ?? 0) + 0.1 * slope;
      const square = 0.999 * (variance[index] ?? 0) + 0.001 * slope * slope;
      momentum[index] = mean;
      variance[index] = square;
      weights[index] =
        (weights[index] ?? 0) * (1 - rate * DECAY) - (step * mean) / (Math.sqrt(square) + 1e-8);
    }
  }
}
