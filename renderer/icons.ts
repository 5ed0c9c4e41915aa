import { readFileSync } from 'node:fs';
import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { z } from 'zod';
import { packagePath } from '../src/package-path.js';
import type { Point } from './geometry.js';
import { fill } from './shapes.js';

/**
 * An icon of game-icons.net. `npm run art` finds these names in the renderer's source, and copies their outlines
 * into assets/. See that CREDITS.md names the artist of a new one.
 */
export type IconName = `game-icons:${string}`;

const GRID = 512;
let outlines: Record<string, Path2D> | undefined;

function readOutlines(): Record<string, Path2D> {
  const outline = z.string().transform((path) => new Path2D(path));
  const file = readFileSync(packagePath('assets', 'icons.json'), 'utf8');
  return z.record(z.string(), outline).parse(JSON.parse(file));
}

export interface IconStyle {
  readonly size: number;
  readonly colour: SKRSContext2D['fillStyle'];
  readonly outline?: { readonly colour: string; readonly width: number };
}

/** Draws an icon centred on a point. */
export function drawIcon(context: SKRSContext2D, name: IconName, { x, y }: Point, style: IconStyle): void {
  const { size, colour, outline } = style;
  outlines ??= readOutlines();
  const path = outlines[name];
  if (!path) throw new Error(`assets/icons.json lacks ${name}. Run \`npm run art\`.`);
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / GRID, size / GRID);
  if (outline) {
    context.strokeStyle = outline.colour;
    context.lineWidth = (outline.width * 2 * GRID) / size;
    context.lineJoin = 'round';
    context.stroke(path);
  }
  fill(context, path, colour);
  context.restore();
}
