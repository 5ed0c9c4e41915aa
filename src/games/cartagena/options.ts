import { z } from 'zod';
import type { Parsed } from '../shape.js';
import { FULL_CREW, MODES, SMALLEST_CREW } from './pieces.js';

export const optionsSchema = z.object({
  mode: z.enum(MODES).default('jamaica'),
  /** Left out for a full crew. */
  pirates: z.int().min(SMALLEST_CREW).max(FULL_CREW).optional(),
});

export type CartagenaOptions = Parsed<typeof optionsSchema>;

export function crewSizeOf({ pirates = FULL_CREW }: CartagenaOptions): number {
  return pirates;
}
