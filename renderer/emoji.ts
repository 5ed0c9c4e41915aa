import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';
import type { EmojiDrawing } from './painter.js';

/** Discord's size for an emoji. */
const SIZE = 128;
/** Machines smooth an edge a little differently. A larger difference in any pixel is a change of the drawing. */
const TOLERANCE = 24;

export function drawEmoji({ draw }: EmojiDrawing): Canvas {
  const canvas = createCanvas(SIZE, SIZE);
  const context = canvas.getContext('2d');
  context.translate(SIZE / 2, SIZE / 2);
  draw(context);
  return canvas;
}

/** Whether a PNG shows what the canvas does. */
export async function showsSame(png: Uint8Array, canvas: Canvas): Promise<boolean> {
  const saved = createCanvas(SIZE, SIZE);
  saved.getContext('2d').drawImage(await loadImage(png), 0, 0);
  const pixels = saved.data();
  return canvas.data().every((value, index) => Math.abs(value - pixels.readUInt8(index)) <= TOLERANCE);
}
