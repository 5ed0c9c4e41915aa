import { crc32, deflateSync } from 'node:zlib';
import type { Canvas } from '@napi-rs/canvas';
import { choosePalette, type Palette, pixelsOf } from './palette.js';

const MAX_PNG_BYTES = 200_000;

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_INDEXED = [8, 3, 0, 0, 0];

/** The quickest first. Only an unusually busy picture needs more effort, or fewer colours. */
const ATTEMPTS = [
  { colours: 256, level: 1 },
  { colours: 256, level: 6 },
  { colours: 128, level: 6 },
];

const channelsOf = (colour: number) => [colour, colour >> 8, colour >> 16];

function chunk(type: string, content: Uint8Array): Buffer {
  const bytes = Buffer.alloc(content.length + 12);
  bytes.writeUInt32BE(content.length, 0);
  bytes.write(type, 4, 'latin1');
  bytes.set(content, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/**
 * An opaque canvas as a PNG with a palette. The canvas's own encoder tries five filters on four bytes
 * a pixel, which takes most of a picture's time; one unfiltered byte a pixel is quicker and smaller.
 */
export function encodePng(canvas: Canvas, stock?: Palette): Uint8Array {
  const { width, height } = canvas;
  const pixels = pixelsOf(canvas);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...EIGHT_BIT_INDEXED]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  // Each line starts with its filter, which stays 0 for none.
  const lines = new Uint8Array((width + 1) * height);
  let png = Buffer.alloc(0);
  for (const { colours, level } of ATTEMPTS) {
    const palette = stock && stock.colours.length <= colours ? stock : choosePalette([pixels], colours);
    for (let y = 0; y < height; y++) {
      palette.index(pixels.subarray(y * width, (y + 1) * width), lines.subarray(y * (width + 1) + 1));
    }
    png = Buffer.concat([
      SIGNATURE,
      chunk('IHDR', header),
      chunk('PLTE', Uint8Array.from(palette.colours.flatMap(channelsOf))),
      chunk('IDAT', deflateSync(lines, { level, memLevel: 9, chunkSize: MAX_PNG_BYTES })),
      chunk('IEND', new Uint8Array()),
    ]);
    if (png.length <= MAX_PNG_BYTES) break;
  }
  return png;
}
