// The options of `/cartagena new`.

import type { OptionValues } from '../../src/chat/request.js';
import type { CartagenaOptions } from '../../src/games/cartagena/options.js';
import { crewSizeOf, optionsSchema } from '../../src/games/cartagena/options.js';
import { FULL_CREW, MODES, SMALLEST_CREW } from '../../src/games/cartagena/pieces.js';
import { range } from '../../src/lists.js';
import type { Result } from '../../src/result.js';
import { ok, refuse } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import type { OptionSpec } from '../any-game/game-module.js';

export const newOptions: readonly OptionSpec[] = [
  {
    name: 'mode',
    description: 'cartagena-option-mode',
    type: 'string',
    choices: MODES.map((value) => ({ value, name: `cartagena-choice-${value}` })),
  },
  {
    name: 'pirates',
    description: 'cartagena-option-pirates',
    type: 'integer',
    min: SMALLEST_CREW,
    max: FULL_CREW,
  },
];

/** Longest first, as they follow the full game in a menu. */
export const otherLengths = range(FULL_CREW - SMALLEST_CREW).map((index) => ({
  pirates: FULL_CREW - 1 - index,
}));

export function readOptions(values: OptionValues): Result<CartagenaOptions> {
  const mode = MODES.find((known) => known === (values.mode ?? 'jamaica'));
  if (!mode) return refuse('cartagena-unknown-mode');
  const pirates = Number(values.pirates ?? FULL_CREW);
  if (pirates === FULL_CREW) return ok({ mode });
  const short = optionsSchema.safeParse({ mode, pirates });
  return short.success ? ok(short.data) : refuse('cartagena-unknown-crew');
}

export function title(options: CartagenaOptions | null, t: Translate): string {
  if (!options) return t('cartagena-name');
  const crew = crewSizeOf(options);
  const short = crew < FULL_CREW ? [t('cartagena-title-crew', { crew })] : [];
  return [t('cartagena-name'), t(`cartagena-mode-${options.mode}`), ...short].join(' · ');
}
