import { rulesetOf, type VoyageOptions } from '../../src/games/voyage/options.js';
import { mandatoryNeeded } from '../../src/games/voyage/standing.js';
import { isRace } from '../../src/games/voyage/view.js';
import type { Translate } from '../../src/text/translate.js';
import { lines } from '../shared/words.js';
import type { VoyagePage } from './pages.js';
import { illustrated } from './pages.js';

/** Each page has one topic, so that it fits a phone's screen with its picture. */
export function lessons(options: VoyageOptions, t: Translate): VoyagePage[] {
  const ruleset = rulesetOf(options);
  const { variant, goal, windy, map } = ruleset;
  const plain = (text: string) => ({ text, pictures: [] });
  const kind = isRace(ruleset) ? 'race' : 'free';
  const wind = lines(t('voyage-lesson-wind'), t(`voyage-lesson-wind-${kind}`));
  const closing = [
    ...(windy ? [illustrated(wind, { kind: 'winds', headings: ['S', 'SE'] })] : []),
    illustrated(t(`voyage-lesson-signs-${kind}`), { kind: 'signs', variant, windy }),
  ];
  if (isRace(ruleset))
    return [illustrated(t('voyage-lesson-race'), { kind: 'routes', map, taken: [] }), ...closing];
  const sailing = plain(t('voyage-lesson-sailing'));
  if (variant === 'expedition') {
    const aim = illustrated(t('voyage-lesson-expedition', { goal }), { kind: 'ports', map, card: 0 });
    return [aim, sailing, plain(t('voyage-lesson-route')), ...closing];
  }
  const example = { kind: 'cargoes', map, start: 'cape-town', mandatory: 7, optional: 11 } as const;
  return [
    plain(t('voyage-lesson-cargo', { goal, needed: mandatoryNeeded(ruleset) })),
    illustrated(t('voyage-lesson-cargo-example'), example),
    sailing,
    plain(t('voyage-lesson-cargo-orders')),
    ...closing,
  ];
}
