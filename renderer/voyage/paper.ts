import type { SKRSContext2D } from '@napi-rs/canvas';
import { range } from '../../src/lists.js';
import { blankCanvas } from '../layers.js';
import type { Box } from '../shapes.js';
import { drawText } from '../text.js';
import type { Chart } from './chart/file.js';
import { type Viewport, wholeWorld } from './chart/viewport.js';
import { BRIGHT, BROWN, INK, PAPER, RED } from './colours.js';
import { grown } from './geometry.js';

export const WIDTH = 1080;
export const MARGIN = 20;
/** The height of a figure's title, and the top of the space under its world chart. */
export const TITLE_HEIGHT = 84;
export const UNDER_WORLD = TITLE_HEIGHT + 644;
const BORDER = 8;

export function blankPaper(height: number, width = WIDTH): SKRSContext2D {
  const context = blankCanvas(width, height);
  context.fillStyle = PAPER;
  context.fillRect(0, 0, width, height);
  strokeBox(context, grown({ x: 0, y: 0, width, height }, -2), BROWN, 4);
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
  for (const [length, isLevel] of [
    [width, true],
    [height, false],
  ] as const) {
    for (const start of range(Math.ceil(length / scale / 2)).map((bar) => bar * 2 * scale)) {
      const bar = Math.min(scale, length - start);
      for (const side of [-BORDER, isLevel ? height : width]) {
        if (isLevel) context.fillRect(x + start, y + side, bar, BORDER);
        else context.fillRect(x + side, y + start, BORDER, bar);
      }
    }
  }
  strokeBox(context, grown(box, 1), INK, 2);
  strokeBox(context, grown(box, BORDER), INK, 2);
}

export function drawTitle(context: SKRSContext2D, title: string): void {
  const { width } = context.canvas;
  const style = {
    size: 46,
    face: 'title',
    colour: RED,
    align: 'center',
    maxWidth: width - 2 * MARGIN,
  } as const;
  drawText(context, title, width / 2, TITLE_HEIGHT / 2 - 2, style);
}

/** Paper with a title, a place for the world chart, and `below` pixels under that. */
export function paperWithWorld(
  chart: Chart,
  title: string,
  below: number,
): { context: SKRSContext2D; world: Viewport } {
  const context = blankPaper(UNDER_WORLD + below + (below > 0 ? 8 : -4));
  drawTitle(context, title);
  return { context, world: wholeWorld(chart, { x: MARGIN, y: TITLE_HEIGHT }) };
}
