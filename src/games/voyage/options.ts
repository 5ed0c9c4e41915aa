import { z } from 'zod';
import { MAP_NUMBERS } from './map/index.js';
import { isRace, type Ruleset, VARIANTS } from './view.js';

/** An expedition's first token comes with the starting port, so a goal of 1 would be won before it began. */
export const GOALS = {
  expedition: { min: 2, max: 14, usual: 14 },
  cargo: { min: 1, max: 30, usual: 10 },
} as const;

const fields = z.object({
  variant: z.enum(VARIANTS),
  goal: z.int().optional(),
  wind: z.boolean().optional(),
  // A rule of the record format: no `map` means map 1, whichever map is the newest.
  map: z.literal(MAP_NUMBERS).default(1),
});

export type VoyageOptions = z.infer<typeof fields>;

export function goalFits({ variant, goal }: VoyageOptions): boolean {
  if (goal === undefined) return true;
  if (!Number.isInteger(goal)) return false;
  return variant !== 'race' && variant !== 'wind' && goal >= GOALS[variant].min && goal <= GOALS[variant].max;
}

/** In the races the variant itself says whether there is wind. */
export function windFits(options: VoyageOptions): boolean {
  return options.wind === undefined || options.wind === rulesetOf(options).windy;
}

const span = ({ min, max }: { min: number; max: number }) => `${min} to ${max}`;

export const optionsSchema = fields
  .refine(goalFits, {
    path: ['goal'],
    error: `expected ${span(GOALS.expedition)} in an expedition, ${span(GOALS.cargo)} in cargo and none in a race`,
  })
  .refine(windFits, { path: ['wind'], error: 'the variant "race" has no wind, and "wind" always has' });

export function rulesetOf(options: VoyageOptions): Ruleset {
  const { variant, goal, wind = false, map } = options;
  return {
    variant,
    goal: variant === 'race' || variant === 'wind' ? 0 : (goal ?? GOALS[variant].usual),
    windy: isRace(options) ? variant === 'wind' : wind,
    map,
  };
}
