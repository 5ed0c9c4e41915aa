import { at } from '../../src/lists.js';
import type { Sample, TrainingGame } from './self-play.js';

/** The λ of TD(λ): the share of a board's target that comes from later boards and the result. */
const LAMBDA = 0.6;
/** Pulls towards zero the weights that the games say little about. */
const RIDGE = 0.1;

function dot(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < left.length; index++) sum += (left[index] ?? 0) * (right[index] ?? 0);
  return sum;
}

function addScaled(sum: Float64Array, terms: Float64Array, scale: number): void {
  for (let index = 0; index < terms.length; index++)
    sum[index] = (sum[index] ?? 0) + scale * (terms[index] ?? 0);
}

function chancesOf(sample: Sample, weights: Float64Array): number[] {
  const odds = sample.map((terms) => Math.exp(dot(terms, weights)));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

/** Gauss-Jordan elimination, in place; each row ends with its right-hand side. The ridge keeps pivots positive. */
function solve(rows: readonly Float64Array[]): number[] {
  for (const [index, pivot] of rows.entries()) {
    for (const row of rows) if (row !== pivot) addScaled(row, pivot, -at(row, index) / at(pivot, index));
  }
  return rows.map((row, index) => at(row, rows.length) / at(row, index));
}

/** One Newton step of a softmax regression on TD(λ) targets. */
export function newtonStep(weights: Float64Array, trainingGames: readonly TrainingGame[]): number[] {
  const size = weights.length;
  const rows = Array.from(weights, () => new Float64Array(size + 1));
  const offset = new Float64Array(size + 1);
  for (const { samples, winner } of trainingGames) {
    if (winner === null) continue;
    let targets: number[] = at(samples, 0).map((_, seat) => Number(seat === winner));
    for (const sample of samples.toReversed()) {
      const chances = chancesOf(sample, weights);
      const mean = new Float64Array(size);
      for (const [seat, terms] of sample.entries()) addScaled(mean, terms, at(chances, seat));
      for (const [seat, terms] of sample.entries()) {
        const chance = at(chances, seat);
        offset.set(terms);
        addScaled(offset, mean, -1);
        offset[size] = at(targets, seat) / chance - 1;
        rows.forEach((row, index) => {
          addScaled(row, offset, chance * (offset[index] ?? 0));
        });
      }
      targets = chances.map((chance, seat) => (1 - LAMBDA) * chance + LAMBDA * at(targets, seat));
    }
  }
  for (const [index, row] of rows.entries()) {
    row[index] = at(row, index) + RIDGE;
    row[size] = at(row, size) - RIDGE * at(weights, index);
  }
  return solve(rows);
}
