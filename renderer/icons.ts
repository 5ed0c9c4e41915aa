import { readFileSync } from 'node:fs';
import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { z } from 'zod';
import { packagePath } from '../src/package-path.js';

/** From game-icons.net. After a change, run scripts/art.ts, and see that CREDITS.md names the artist. */
export const ICON_NAMES = [
  'anchor',

  'blunderbuss',
  'brandy-bottle',
  'broad-dagger',

  'crown',

  'giant-squid',
  'key',

  'pirate-hat',
  'rat',
  'sailboat',
  'sea-serpent',
  'skull-crossed-bones',
  'sperm-whale',
  'spider-web',
] as const;
export type IconName = (typeof ICON_NAMES)[number];

const GRID = 512;
let outlines: Record<IconName, Path2D> | undefined;

function readOutlines(): Record<IconName, Path2D> {
  const outline = z.string().transform((path) => new Path2D(path));
  const file = readFileSync(packagePath('assets', 'icons.json'), 'utf8');
  return z.record(z.enum(ICON_NAMES), outline).parse(JSON.parse(file));
}

export interface IconStyle {
  readonly size: number;
  readonly colour: SKRSContext2D['fillStyle'];
  readonly outline?: { readonly colour: string; readonly width: number };
}

/** Draws an icon centred on a point. */
export function drawIcon(
  context: SKRSContext2D,
  name: IconName,
  x: number,
  y: number,
  style: IconStyle,
): void {
  const { size, colour, outline } = style;
  outlines ??= readOutlines();
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / GRID, size / GRID);
  if (outline) {
    context.strokeStyle = outline.colour;
    context.lineWidth = (outline.width * 2 * GRID) / size;
    context.lineJoin = 'round';
    context.stroke(outlines[name]);
  }
  context.fillStyle = colour;
  context.fill(outlines[name]);
  context.restore();
}
