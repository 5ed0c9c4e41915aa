import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { loadMap, type SeaMap } from '../../src/games/voyage/map/index.js';
import { packagePath } from '../../src/package-path.js';

/** What is drawn of a map but plays no part in the rules. Places are in steps of the lattice. */
const chartSchema = z.object({
  columns: z.int(),
  rows: z.int(),
  equator: z.number(),
  /** The links that are cut through land, by their dots. */
  passages: z.array(z.object({ id: z.string(), from: z.string(), to: z.string() })),
  /** Where each port truly lies. */
  towns: z.array(z.object({ id: z.string(), x: z.number(), y: z.number() })),
  /** Closed rings of x, y, x, y… */
  coasts: z.array(z.array(z.number())),
});
export type Chart = z.infer<typeof chartSchema>;
