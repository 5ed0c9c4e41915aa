import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { loadMap, type MapNumber, type SeaMap } from '../../../src/games/voyage/map/index.js';
import { memoised } from '../../../src/memoised.js';
import { packagePath } from '../../../src/package-path.js';
import { CHART_LAYOUTS, type ChartLayout } from './layouts.js';

const point = z.object({ x: z.number(), y: z.number() });

/** The parts of a map that are only drawn, and that the rules do not use. Points are in grid steps. */
const chartFileSchema = z.object({
  columns: z.int(),
  rows: z.int(),
  equator: z.number(),
  /** The links that are cut through land, by their dots. */
  passages: z.array(z.object({ id: z.string(), from: z.string(), to: z.string() })),
  /** The real position of each port. */
  towns: z.array(point.extend({ id: z.string() })),
  /** Mountains. */
  ranges: z.array(z.array(point)),
  /** Closed rings of x, y, x, y… */
  coasts: z.array(z.array(z.number())),
});
export type ChartFile = z.infer<typeof chartFileSchema>;

/** A map with all that is needed to draw it. */
export interface Chart extends ChartFile {
  readonly map: SeaMap;
  readonly layout: ChartLayout;
}

export const loadChart = memoised((number: MapNumber): Chart => {
  const map = loadMap(number);
  const path = packagePath('assets', 'maps', `${number}-chart.json`);
  try {
    const file = chartFileSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
    return { ...file, map, layout: CHART_LAYOUTS[number] };
  } catch (cause) {
    throw new Error(`The chart ${path} is missing or damaged. Install Portolan again.`, { cause });
  }
});
