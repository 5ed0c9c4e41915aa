import type { SKRSContext2D } from '@napi-rs/canvas';
import { clip } from '../src/text/user-text.js';
import { type Face, font } from './fonts.js';

export interface TextStyle {
  readonly size: number;
  readonly colour: string;
  readonly face?: Face;
  readonly align?: 'left' | 'center' | 'right';
  /** Longer text shrinks to `minSize` (three quarters of `size` unless given), then loses its end. */
  readonly maxWidth?: number;
  readonly minSize?: number;
  /** The colour of an outline that keeps the text readable on a busy background. */
  readonly halo?: string;
}

/** Half the height of a capital, as a share of the size. */
const CAP_MIDDLE = 0.345;

/** The text, size and width that `drawText` would draw. Leaves the context's font set to match. */
export function fitText(context: SKRSContext2D, whole: string, style: Omit<TextStyle, 'colour'>) {
  const { face, maxWidth = Number.POSITIVE_INFINITY, minSize = Math.ceil(style.size * 0.75) } = style;
  let { size } = style;
  let text = whole;
  for (;;) {
    context.font = font(size, face);
    const { width } = context.measureText(text);
    if (width <= maxWidth || text.length <= 1) return { text, size, width };
    // Whole sizes only, as every size in use holds its own glyphs in memory.
    if (size > minSize) size = Math.max(minSize, Math.min(size - 1, Math.floor((size * maxWidth) / width)));
    else text = clip(whole, text.length - 1);
  }
}

/** Draws one line with its capitals centred on `y`, and gives its width. */
export function drawText(
  context: SKRSContext2D,
  whole: string,
  x: number,
  y: number,
  style: TextStyle,
): number {
  context.save();
  const { text, size, width } = fitText(context, whole, style);
  const baseline = Math.round(y + size * CAP_MIDDLE);
  context.textAlign = style.align ?? 'left';
  context.textBaseline = 'alphabetic';
  if (style.halo) {
    context.strokeStyle = style.halo;
    context.lineWidth = size / 4;
    context.lineJoin = 'round';
    context.strokeText(text, x, baseline);
  }
  context.fillStyle = style.colour;
  context.fillText(text, x, baseline);
  context.restore();
  return width;
}
