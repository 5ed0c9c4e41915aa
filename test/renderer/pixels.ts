import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { PNG } from 'pngjs';
import { seededChance } from '../../src/games/chance.js';
import { at } from '../../src/lists.js';

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, line by line. */
  readonly data: Uint8Array;
}

/** Decodes with a library that shares no code with the encoder and checks every checksum. */
export const decodePng = (file: Uint8Array): Pixels => PNG.sync.read(Buffer.from(file));

export const copyOf = (canvas: Canvas): Pixels => ({
  width: canvas.width,
  height: canvas.height,
  data: canvas.data(),
});

const PATCH = 8;

/**
 * `psnr` is the peak signal-to-noise ratio in decibels. `worstPatch` is the largest mean error (0 to 255) in
 * one channel of any 8 by 8 patch. It catches a small piece in the wrong colour, which `psnr` misses.
 */
export function lossBetween(one: Pixels, other: Pixels): { psnr: number; worstPatch: number } {
  const { width, height } = one;
  if (other.width !== width || other.height !== height) throw new Error('The pictures differ in size');
  const across = Math.ceil(width / PATCH);
  const patches = new Int32Array(across * Math.ceil(height / PATCH) * 3);
  let squares = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < 3; channel++) {
        const index = (y * width + x) * 4 + channel;
        const error = at(one.data, index) - at(other.data, index);
        squares += error * error;
        const patch = (Math.floor(y / PATCH) * across + Math.floor(x / PATCH)) * 3 + channel;
        patches[patch] = at(patches, patch) + error;
      }
    }
  }
  return {
    psnr: 10 * Math.log10((255 ** 2 * width * height * 3) / squares),
    worstPatch: patches.reduce((worst, sum) => Math.max(worst, Math.abs(sum)), 0) / PATCH ** 2,
  };
}

/** Random colours in squares `grain` pixels wide, which nothing can compress. */
export function noiseCanvas(width: number, height: number, seed: number, grain = 1): Canvas {
  const chance = seededChance(seed);
  const context = createCanvas(width, height).getContext('2d');
  const image = context.createImageData(width, height);
  const colours = Array.from(
    { length: (width * height) / grain ** 2 },
    () => 0xff000000 + chance.below(1 << 24),
  );
  const pixels = new Uint32Array(image.data.buffer);
  for (const index of pixels.keys()) {
    pixels[index] = at(
      colours,
      Math.floor(index / width / grain) * (width / grain) + Math.floor((index % width) / grain),
    );
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}
