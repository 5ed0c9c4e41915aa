import type { SKRSContext2D } from '@napi-rs/canvas';
import { range } from '../../src/lists.js';
import { type Box, grown } from '../geometry.js';
import { blankCanvas } from '../layers.js';
import type { Chart } from './chart/file.js';
import { type Viewport, wholeWorld } from './chart/viewport.js';
import { BRIGHT, BROWN, INK, PAPER } from './colours.js';

/** With these a picture fills Discord's 550×350 box. */
export const WIDTH = 856;
export const HEIGHT = 544;
export const MARGIN = 12;
/** Font sizes. A phone shows a picture 330 px wide, where these are 11 and 10 px. */
export const LETTERS = { usual: 29, least: 26 } as const;
const BORDER = 8;

export function blankPaper(height: number, width = WIDTH): SKRSContext2D {
  const context = blankCanvas(width, height);
  context.fillStyle = PAPER;
  context.fillRect(0, 0, width, height);
  return context;
}

export function strokeBox(context: SKRSContext2D, box: Box, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineJoin = 'miter';
  context.strokeRect(box.x, box.y, box.width, box.height);
}

/** A chart's border, with a dark or light bar for each grid step. */
export function drawBorder(context: SKRSContext2D, { box, scale }: Viewport): void {
  const { x, y, width, height } = box;
  // Darkens the edges like old paper. Flat bands compress far better than a gradient.
  for (const band of [6, 14, 26]) strokeBox(context, grown(box, -band / 2), 'rgba(150, 100, 40, 0.07)', band);
  strokeBox(context, grown(box, BORDER / 2), BRIGHT, BORDER);
  context.fillStyle = BROWN;
  const barsAlong = (length: number) => range(Math.ceil(length / scale / 2)).map((bar) => bar * 2 * scale);
  for (const start of barsAlong(width))
    for (const side of [y - BORDER, y + height])
      context.fillRect(x + start, side, Math.min(scale, width - start), BORDER);
  for (const start of barsAlong(height))
    for (const side of [x - BORDER, x + width])
      context.fillRect(side, y + start, BORDER, Math.min(scale, height - start));
  strokeBox(context, grown(box, 1), INK, 2);
  strokeBox(context, grown(box, BORDER), INK, 2);
}

/** Paper that holds the world chart, with `below` pixels under it. */
export function paperWithWorld(chart: Chart, below = 0, scale?: number) {
  const world = wholeWorld(chart, { x: MARGIN, y: MARGIN }, scale);
  const { width, height } = grown(world.box, MARGIN);
  return { context: blankPaper(height + below, width), world };
}
