// The fields that the form for a new game shares with the form for a lobby's settings.

import type { Field } from '../../../src/chat/form.js';
import { durationPhrase, turnTimeText } from '../../../src/clocks/duration.js';
import type { Translate } from '../../../src/text/translate.js';
import { DAY, HOUR, MINUTE } from '../../../src/time-units.js';
import { choiceField } from '../../shared/fields.js';
import type { NamedVariant } from '../variants.js';

const TURN_TIMES = [5 * MINUTE, HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];

export function gameField(t: Translate, variants: readonly NamedVariant[], value?: string): Field {
  const options = variants.map(({ gameModule, options, name }) => {
    const count = gameModule.usualLength?.(options);
    const description = count === undefined ? undefined : t('lobby-length', { count });
    return { value: name, label: gameModule.title(options, t), description };
  });
  return choiceField('game', t('form-game'), options, value);
}

/** Its values are what `parseTurnTime` reads. `usual` is offered even if it is no round length. */
export function clockField(t: Translate, usual: number | null, value = turnTimeText(usual)): Field {
  const lengths = [...new Set([...TURN_TIMES, usual ?? DAY])].sort((one, other) => one - other);
  const options = [...lengths, null].map((length) => ({
    value: turnTimeText(length),
    label: t(length === null ? 'lobby-no-clock' : durationPhrase(length)),
  }));
  const isOffered = options.some((option) => option.value === value);
  return choiceField('turn-time', t('form-clock'), options, isOffered ? value : turnTimeText(usual));
}
