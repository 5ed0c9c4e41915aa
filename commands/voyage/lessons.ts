import type { VoyageFigure } from '../../renderer/voyage/figures/types.js';
import { rulesetOf, type VoyageOptions } from '../../src/games/voyage/options.js';
import { mandatoryNeeded } from '../../src/games/voyage/standing.js';
import { isRace } from '../../src/games/voyage/view.js';
import type { Translate } from '../../src/text/translate.js';
import { illustrated, type VoyagePage } from './pages.js';

export function lessons(options: VoyageOptions, t: Translate): VoyagePage[] {
  const ruleset = rulesetOf(options);
  const { variant, goal, windy, map } = ruleset;
  const wind = `${t('voyage-lesson-wind')}\n\n${t(isRace(ruleset) ? 'voyage-lesson-wind-race' : 'voyage-lesson-wind-free')}`;
  const winds = illustrated(wind, { kind: 'winds', headings: ['S', 'SE'] });
  if (isRace(ruleset)) {
    const race = illustrated(t('voyage-lesson-race'), { kind: 'routes', map, taken: [] });
    return windy ? [race, winds] : [race];
  }
  const example: VoyageFigure =
    variant === 'cargo'
      ? { kind: 'cargoes', map, start: 'cape-town', mandatory: 7, optional: 11 }
      : { kind: 'ports', map, card: 0 };
  const aim = illustrated(t(`voyage-lesson-${variant}`, { goal, needed: mandatoryNeeded(ruleset) }), example);
  const sailing = t('voyage-lesson-sailing');
  return [aim, windy ? { ...winds, text: `${sailing}\n${wind}` } : { text: sailing, pictures: [] }];
}
