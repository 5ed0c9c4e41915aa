// Choosing a palette takes about a third of a picture's time. So the pictures of every turn have theirs chosen
// beforehand, by `npm run palettes`.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packagePath } from '../src/package-path.js';
import { type Palette, paletteOf } from './palette.js';

export const PALETTES_FILE = packagePath('assets', 'palettes.json');

const schema = z.record(z.string(), z.array(z.int()).max(256).transform(paletteOf));
let palettes: Record<string, Palette> | undefined;

/** Undefined for a name that the file does not have. */
export function stockPalette(name: string): Palette | undefined {
  palettes ??= schema.parse(JSON.parse(readFileSync(PALETTES_FILE, 'utf8')));
  return palettes[name];
}
