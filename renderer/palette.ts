import type { Canvas } from '@napi-rs/canvas';
import { at } from '../src/lists.js';

/** Colours are sorted into a cube of 64 cells a side. The eye cannot tell neighbouring cells apart. */
const CELLS = 1 << 18;
const cellOf = (pixel: number) => ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
const levelOf = (cell: number, channel: number) => (cell >> (channel * 6)) & 0x3f;
/** How much an error in red, green and blue shows. */
const WEIGHTS = [3, 4, 2] as const;

const weights = new Float32Array(CELLS);
const samples = new Int32Array(CELLS);

export interface Palette {
  /** Each as 0xBBGGRR, which is how a canvas's pixels read. */
  readonly colours: readonly number[];
  /** Writes the index of the nearest colour for each pixel. */
  index(pixels: Int32Array, into: Uint8Array): void;
}

/** A copy, which is freed by garbage collection. */
export function pixelsOf(canvas: Canvas): Int32Array {
  const { buffer, byteOffset } = canvas.data();
  return new Int32Array(buffer, byteOffset, canvas.width * canvas.height);
}

/** Cells of the cube that are to share a colour. */
interface Group {
  readonly cells: Uint32Array;
  /** Per channel, in levels of the cube. */
  readonly mean: readonly number[];
  readonly widest: number;
  readonly error: number;
}

function groupOf(cells: Uint32Array): Group {
  const channels = [0, 1, 2].map((channel) => statisticsOf(cells, channel));
  const spreads = channels.map(({ spread }, channel) => spread * at(WEIGHTS, channel));
  const error = Math.max(...spreads);
  const mean = channels.map((statistics) => statistics.mean);
  return { cells, mean, widest: spreads.indexOf(error), error: cells.length > 1 ? error : 0 };
}

function statisticsOf(cells: Uint32Array, channel: number): { mean: number; spread: number } {
  let total = 0;
  let sum = 0;
  let squares = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] ?? 0;
    const weight = weights[cell] ?? 0;
    const level = levelOf(cell, channel);
    total += weight;
    sum += level * weight;
    squares += level * level * weight;
  }
  return { mean: sum / total, spread: squares - (sum * sum) / total };
}

function split({ cells, mean, widest }: Group): Group[] {
  const middle = at(mean, widest);
  let low = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] ?? 0;
    if (levelOf(cell, widest) > middle) continue;
    cells[index] = cells[low] ?? 0;
    cells[low++] = cell;
  }
  return [groupOf(cells.subarray(0, low)), groupOf(cells.subarray(low))];
}

/** A colour that dominates its group is kept exactly, so that a flat background is the same in every picture. */
function colourOf({ cells, mean }: Group): number {
  const weightOf = (cell: number) => weights[cell] ?? 0;
  const total = cells.reduce((sum, cell) => sum + weightOf(cell), 0);
  const dominant = cells.find((cell) => weightOf(cell) * 3 > total);
  if (dominant !== undefined) return at(samples, dominant) & 0xffffff;
  return mean.reduce((colour, level, channel) => colour | (Math.round(level * 4 + 1.5) << (channel * 8)), 0);
}

/** Only every seventh pixel is counted. */
const SAMPLE_STEP = 7;
/** A wrong colour shows far more across a flat fill than along an edge. */
const FILL_WEIGHT = 4;

/** Fills in the weight of each cell, and returns the cells in use. */
function countColours(pictures: readonly Int32Array[]): Uint32Array {
  const seen: number[] = [];
  weights.fill(0);
  for (const pixels of pictures) count(pixels, seen);
  // Large weights are reduced, so that a wide background leaves some colours for small pieces.
  for (const cell of seen) weights[cell] = (weights[cell] ?? 0) ** 0.7;
  return Uint32Array.from(seen);
}

function count(pixels: Int32Array, seen: number[]): void {
  for (let index = 0; index < pixels.length; index += SAMPLE_STEP) {
    const pixel = pixels[index] ?? 0;
    const cell = cellOf(pixel);
    const weight = weights[cell] ?? 0;
    const isFill = pixel === pixels[index + 1] && pixel === pixels[index + 2];
    if (weight === 0) seen.push(cell);
    if (weight === 0 || isFill) samples[cell] = pixel;
    weights[cell] = weight + (isFill ? FILL_WEIGHT : 1);
  }
}

/** At most `size` colours for opaque pictures, found by splitting the most varied group in two. */
export function choosePalette(pictures: readonly Int32Array[], size: number): Palette {
  const groups = [groupOf(countColours(pictures))];
  while (groups.length < size) {
    const worst = groups.reduce((one, other) => (other.error > one.error ? other : one));
    if (worst.error === 0) break;
    groups.splice(groups.indexOf(worst), 1, ...split(worst));
  }
  return paletteOf(groups.map(colourOf));
}

const byGreen = (left: number, right: number) => (left & 0xff00) - (right & 0xff00);

/** The palette remembers the nearest of its colours for each cell that it has met. */
export function paletteOf(unsorted: readonly number[]): Palette {
  const colours = unsorted.toSorted(byGreen);
  const nearest = new Int16Array(CELLS).fill(-1);
  const table = Int32Array.from(colours);
  return { colours, index: (pixels, into) => indexWith(nearest, table, pixels, into) };
}

function indexWith(nearest: Int16Array, colours: Int32Array, pixels: Int32Array, into: Uint8Array): void {
  for (let index = 0; index < pixels.length; index++) {
    const cell = cellOf(pixels[index] ?? 0);
    let found = nearest[cell] ?? 0;
    if (found < 0) {
      found = nearestTo(cell, colours);
      nearest[cell] = found;
    }
    into[index] = found;
  }
}

const square = (value: number) => value * value;

/** `colours` are in order of green, so most are ruled out by that channel alone. */
function nearestTo(cell: number, colours: Int32Array): number {
  const red = levelOf(cell, 0) * 4 + 2;
  const green = levelOf(cell, 1) * 4 + 2;
  const blue = levelOf(cell, 2) * 4 + 2;
  let start = 0;
  for (let step = 128; step > 0; step >>= 1) {
    if (start + step < colours.length && (((colours[start + step] ?? 0) >> 8) & 0xff) <= green) start += step;
  }
  let best = start;
  let least = 1 << 30;
  for (let way = -1; way <= 1; way += 2) {
    for (let index = way < 0 ? start : start + 1; index >= 0 && index < colours.length; index += way) {
      const colour = colours[index] ?? 0;
      const inGreen = WEIGHTS[1] * square(((colour >> 8) & 0xff) - green);
      if (inGreen >= least) break;
      const error =
        inGreen + WEIGHTS[0] * square((colour & 0xff) - red) + WEIGHTS[2] * square((colour >> 16) - blue);
      if (error >= least) continue;
      least = error;
      best = index;
    }
  }
  return best;
}
