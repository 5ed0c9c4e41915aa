import type { Canvas } from '@napi-rs/canvas';

/** Colours are sorted into a cube of 64 cells a side, whose steps the eye cannot tell apart. */
const CELLS = 1 << 18;
const cellOf = (pixel: number) => ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
const levelOf = (cell: number, channel: number) => (cell >> (channel * 6)) & 0x3f;
/** How much an error in red, green and blue shows. */
const WEIGHTS = [3, 4, 2] as const;

const counts = new Uint32Array(CELLS);
const samples = new Uint32Array(CELLS);

export interface Palette {
  /** Each as 0xBBGGRR, which is how a canvas's pixels read. */
  readonly colours: readonly number[];
  /** Writes the index of the nearest colour for each pixel. */
  index(pixels: Uint32Array, into: Uint8Array): void;
}

export function pixelsOf(canvas: Canvas): Uint32Array {
  const { buffer, byteOffset, length } = canvas.data();
  return new Uint32Array(buffer, byteOffset, length / 4);
}

/** Cells of the cube that are to share a colour. */
interface Group {
  readonly cells: Uint32Array;
  /** Per channel, in levels of the cube. */
  readonly mean: readonly number[];
  readonly widest: number;
  readonly error: number;
  readonly commonest: number;
  /** Whether one colour fills most of it, as a flat ground or a piece's own colour does. */
  readonly isFlat: boolean;
}

function groupOf(cells: Uint32Array): Group {
  let [total, red, green, blue, red2, green2, blue2, pixels, most, commonest] = [
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  ];
  for (const cell of cells) {
    const count = counts[cell] ?? 0;
    // Damped, so that a wide ground does not starve small pieces and the edges of letters.
    const weight = Math.sqrt(count);
    const r = levelOf(cell, 0);
    const g = levelOf(cell, 1);
    const b = levelOf(cell, 2);
    total += weight;
    pixels += count;
    red += r * weight;
    green += g * weight;
    blue += b * weight;
    red2 += r * r * weight;
    green2 += g * g * weight;
    blue2 += b * b * weight;
    if (count > most) [most, commonest] = [count, cell];
  }
  const spreads = [
    (red2 - (red * red) / total) * WEIGHTS[0],
    (green2 - (green * green) / total) * WEIGHTS[1],
    (blue2 - (blue * blue) / total) * WEIGHTS[2],
  ];
  const error = Math.max(...spreads);
  const mean = [red / total, green / total, blue / total];
  return {
    cells,
    mean,
    widest: spreads.indexOf(error),
    error: cells.length > 1 ? error : 0,
    commonest,
    isFlat: most * 2 > pixels,
  };
}

function split({ cells, mean, widest }: Group): Group[] {
  const middle = mean[widest] ?? 0;
  let low = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] ?? 0;
    if (levelOf(cell, widest) > middle) continue;
    cells[index] = cells[low] ?? 0;
    cells[low++] = cell;
  }
  return [groupOf(cells.subarray(0, low)), groupOf(cells.subarray(low))];
}

function colourOf({ mean, commonest, isFlat }: Group): number {
  if (isFlat) return (samples[commonest] ?? 0) & 0xffffff;
  return mean.reduce((colour, level, channel) => colour | (Math.round(level * 4 + 1.5) << (channel * 8)), 0);
}

/** Every pixel but a few adds nothing to a census; a prime step keeps it from following the columns. */
const CENSUS_STEP = 3;

function census(pictures: readonly Uint32Array[]): Uint32Array {
  const seen: number[] = [];
  counts.fill(0);
  for (const pixels of pictures) {
    for (let index = 0; index < pixels.length; index += CENSUS_STEP) {
      const pixel = pixels[index] ?? 0;
      const cell = cellOf(pixel);
      const count = counts[cell] ?? 0;
      if (count === 0) seen.push(cell);
      // Inside a run a pixel has a fill's own colour, not that of an edge.
      if (count === 0 || pixel === pixels[index + 1]) samples[cell] = pixel;
      counts[cell] = count + 1;
    }
  }
  return Uint32Array.from(seen);
}

/** At most `size` colours for opaque pictures, found by splitting the most varied group in two. */
export function choosePalette(pictures: readonly Uint32Array[], size: number): Palette {
  const groups = [groupOf(census(pictures))];
  while (groups.length < size) {
    const worst = groups.reduce((one, other) => (other.error > one.error ? other : one));
    if (worst.error === 0) break;
    groups.splice(groups.indexOf(worst), 1, ...split(worst));
  }
  const colours = groups.map(colourOf).sort((left, right) => (left & 0xff00) - (right & 0xff00));
  return { colours, index: indexer(colours) };
}

function indexer(colours: readonly number[]): Palette['index'] {
  const nearest = new Int16Array(CELLS).fill(-1);
  const table = Int32Array.from(colours);
  return (pixels, into) => {
    for (let index = 0; index < pixels.length; index++) {
      const cell = cellOf(pixels[index] ?? 0);
      let found = nearest[cell] ?? 0;
      if (found < 0) {
        found = nearestTo(cell, table);
        nearest[cell] = found;
      }
      into[index] = found;
    }
  };
}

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
      const inGreen = WEIGHTS[1] * (((colour >> 8) & 0xff) - green) ** 2;
      if (inGreen >= least) break;
      const error =
        inGreen + WEIGHTS[0] * ((colour & 0xff) - red) ** 2 + WEIGHTS[2] * ((colour >> 16) - blue) ** 2;
      if (error >= least) continue;
      least = error;
      best = index;
    }
  }
  return best;
}
