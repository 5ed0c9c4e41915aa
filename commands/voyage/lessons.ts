import type { VoyageFigure } from '../../renderer/voyage/figures/types.js';
import { rulesetOf, type VoyageOptions } from '../../src/games/voyage/options.js';
import { mandatoryNeeded } from '../../src/games/voyage/standing.js';
import type { Voyage } from '../../src/games/voyage/types.js';
import { isRace, type Ruleset } from '../../src/games/voyage/view.js';
import type { Translate } from '../../src/text/translate.js';
import type { LessonPage } from '../any-game/game-module.js';
import { lines } from '../shared/words.js';
import { illustrated } from './pages.js';

function signsText(ruleset: Ruleset, t: Translate): string {
  return lines(
    t(isRace(ruleset) ? 'voyage-lesson-signs-race' : 'voyage-lesson-signs-free'),
    ruleset.variant === 'expedition' && t('voyage-lesson-signs-expedition'),
    ruleset.variant === 'cargo' && t('voyage-lesson-signs-cargo'),
    t('voyage-lesson-signs'),
    ruleset.windy && t('voyage-lesson-signs-wind'),
  );
}

export function lessons(options: VoyageOptions, t: Translate): LessonPage<Voyage, VoyageFigure>[] {
  const ruleset = rulesetOf(options);
  const { variant, goal, windy, map } = ruleset;
  const wind = `${t('voyage-lesson-wind')}\n\n${t(isRace(ruleset) ? 'voyage-lesson-wind-race' : 'voyage-lesson-wind-free')}`;
  const winds = illustrated(wind, { kind: 'winds', headings: ['S', 'SE'] });
  const signs = illustrated(signsText(ruleset, t), { kind: 'signs', variant, windy });
  const second = windy ? { ...winds, below: signs } : signs;
  if (isRace(ruleset))
    return [illustrated(t('voyage-lesson-race'), { kind: 'routes', map, taken: [] }), second];
  const example: VoyageFigure =
    variant === 'cargo'
      ? { kind: 'cargoes', map, start: 'cape-town', mandatory: 7, optional: 11 }
      : { kind: 'ports', map, card: 0 };
  const aim = t(`voyage-lesson-${variant}`, { goal, needed: mandatoryNeeded(ruleset) });
  return [illustrated(`${aim}\n${t('voyage-lesson-sailing')}`, example), second];
}
