import type { VoyageFigure } from '../../renderer/voyage/figures/types.js';
import { rulesetOf, type VoyageOptions } from '../../src/games/voyage/options.js';
import { mandatoryNeeded } from '../../src/games/voyage/standing.js';
import { isRace, type Ruleset } from '../../src/games/voyage/view.js';
import type { Translate } from '../../src/text/translate.js';
import { illustrated, type VoyagePage } from './pages.js';

function signsText(ruleset: Ruleset, t: Translate): string {
  return [
    t(isRace(ruleset) ? 'voyage-lesson-signs-race' : 'voyage-lesson-signs-free'),
    ruleset.variant === 'expedition' && t('voyage-lesson-signs-expedition'),
    ruleset.variant === 'cargo' && t('voyage-lesson-signs-cargo'),
    t('voyage-lesson-signs'),
    ruleset.windy && t('voyage-lesson-signs-wind'),
  ]
    .filter(Boolean)
    .join('\n');
}

export function lessons(options: VoyageOptions, t: Translate): VoyagePage[] {
  const ruleset = rulesetOf(options);
  const { variant, goal, windy, map } = ruleset;
  const wind = `${t('voyage-lesson-wind')}\n\n${t(isRace(ruleset) ? 'voyage-lesson-wind-race' : 'voyage-lesson-wind-free')}`;
  const winds = illustrated(wind, { kind: 'winds', headings: ['S', 'SE'] });
  const signs = illustrated(signsText(ruleset, t), { kind: 'signs', variant, windy });
  if (isRace(ruleset)) {
    const race = illustrated(t('voyage-lesson-race'), { kind: 'routes', map, taken: [] });
    return windy ? [race, winds, signs] : [race, signs];
  }
  const example: VoyageFigure =
    variant === 'cargo'
      ? { kind: 'cargoes', map, start: 'cape-town', mandatory: 7, optional: 11 }
      : { kind: 'ports', map, card: 0 };
  const aim = illustrated(t(`voyage-lesson-${variant}`, { goal, needed: mandatoryNeeded(ruleset) }), example);
  const sailing = t('voyage-lesson-sailing');
  return [aim, windy ? { ...winds, text: `${sailing}\n${wind}` } : { text: sailing, pictures: [] }, signs];
}
