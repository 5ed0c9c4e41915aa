import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { range } from '../../src/lists.js';
import { canDraw } from '../fonts.js';
import { blankCanvas } from '../layers.js';
import { drawableName } from '../names.js';
import { stroke } from '../shapes.js';
import { CREAM, GOLD, SMALL_TEXT, WIDTH } from '../style.js';
import { drawText, fitText } from '../text.js';
import type { Heading } from './figures.js';

export const HEADING_HEIGHT = 80;
export const NAVY = '#14283c';
export const INK = '#21170d';
/** By place, from the first. */
export const MEDALS = [GOLD, '#cdd5dc', '#d9965b'];

const RHUMBS = 32;
const MARGIN = 26;

/** A night-blue chart with rhumb lines from `centreY`, under the tournament's name. */
export function backdrop({ title, subtitle }: Heading, height: number, centreY: number): SKRSContext2D {
  const context = blankCanvas(WIDTH, height);
  context.fillStyle = NAVY;
  context.fillRect(0, 0, WIDTH, height);
  for (const rhumb of range(RHUMBS)) {
    const angle = (2 * Math.PI * rhumb) / RHUMBS;
    const line = new Path2D(`M${WIDTH / 2} ${centreY}l${WIDTH * Math.cos(angle)} ${WIDTH * Math.sin(angle)}`);
    stroke(context, line, rhumb % 4 === 0 ? '#2d4a66' : '#1f3850', 2);
  }
  const y = HEADING_HEIGHT / 2 + 2;
  const small = { size: SMALL_TEXT, colour: CREAM, align: 'right', halo: NAVY } as const;
  const maxWidth = WIDTH - 3 * MARGIN - fitText(context, subtitle, small).width;
  drawText(context, subtitle, WIDTH - MARGIN, y, small);
  const name = drawableName(title) ?? '';
  const face = canDraw(name, 'title') ? 'title' : 'text';
  drawText(context, name, MARGIN, y, { size: 46, minSize: 30, face, colour: GOLD, halo: NAVY, maxWidth });
  return context;
}
