import type { OptionValues } from '../../src/chat/request.js';
import { NEWEST_MAP } from '../../src/games/voyage/map/index.js';
import { GOALS, goalFits, rulesetOf, type VoyageOptions, windFits } from '../../src/games/voyage/options.js';
import { isRace, VARIANTS } from '../../src/games/voyage/view.js';
import { ok, type Result, refuse } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import type { OptionSpec } from '../any-game/game-module.js';

export const newOptions: readonly OptionSpec[] = [
  {
    name: 'variant',
    description: 'voyage-option-variant',
    type: 'string',
    required: true,
    choices: VARIANTS.map((variant) => ({ value: variant, name: `voyage-choice-${variant}` })),
  },
  {
    name: 'goal',
    description: 'voyage-option-goal',
    type: 'integer',
    min: GOALS.cargo.min,
    max: GOALS.cargo.max,
  },
  { name: 'wind', description: 'voyage-option-wind', type: 'boolean' },
];

export function readOptions(values: OptionValues): Result<VoyageOptions> {
  const variant = VARIANTS.find((name) => name === values.variant);
  if (!variant) return refuse('voyage-new-variant');
  const options: VoyageOptions = {
    variant,
    ...(values.goal !== undefined && { goal: Number(values.goal) }),
    ...(typeof values.wind === 'boolean' && { wind: values.wind }),
    map: NEWEST_MAP,
  };
  if (!windFits(options)) return refuse('voyage-new-wind');
  if (goalFits(options)) return ok(options);
  return variant === 'race' || variant === 'wind'
    ? refuse('voyage-new-no-goal')
    : refuse('voyage-new-goal', GOALS[variant]);
}

export function title(options: VoyageOptions | null, t: Translate): string {
  if (!options) return t('voyage-title');
  const { variant, goal, windy } = rulesetOf(options);
  const parts = [t(`voyage-title-${variant}`)];
  if (options.goal !== undefined) parts.push(t('voyage-title-goal', { goal }));
  if (windy && !isRace(options)) parts.push(t('voyage-title-windy'));
  return `${t('voyage-title')} (${parts.join(', ')})`;
}
