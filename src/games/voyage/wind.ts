import type { Heading } from './map/types.js';

/** Named for where they blow from. */
export const WINDS = ['N', 'E', 'S', 'W'] as const;
export type Wind = (typeof WINDS)[number];

export const DIE_FACES = 6;
const WIND_FORCE = 2;

export interface Roll {
  readonly die: number;
  readonly wind?: Wind;
}

const BLOWS_TO = { N: 'S', E: 'W', S: 'N', W: 'E' } as const;

/** What the wind adds on a heading: 2 from behind, -2 from ahead, nothing from the side. */
export function windShift(heading: Heading, wind: Wind | undefined): number {
  if (!wind) return 0;
  if (heading.includes(wind)) return -WIND_FORCE;
  return heading.includes(BLOWS_TO[wind]) ? WIND_FORCE : 0;
}

/** How many dots a roll gives if the move starts on this heading. */
export function reachOf({ die, wind }: Roll, heading: Heading): number {
  return Math.max(0, die + windShift(heading, wind));
}
