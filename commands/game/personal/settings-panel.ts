import { DateTime } from 'luxon';
import type { Form } from '../../../src/chat/form.js';
import { button, type Message, message } from '../../../src/chat/message.js';
import { awayUntil, NOTIFY, quietHoursOf } from '../../../src/players/profile.js';
import { isCutShort } from '../../../src/players/quiet-hours.js';
import { MAX_QUIET_HOURS } from '../../../src/tables/limits.js';
import { languageName } from '../../../src/text/translate.js';
import { wallTime } from '../../../src/text/typed/daily-hours.js';
import { zoneLabel } from '../../../src/text/typed/zone-label.js';
import type { Context } from '../../shared/context.js';
import { idMaker } from '../../shared/controls.js';
import { choiceField, menuOptions, type Problem, problemLine, textField } from '../../shared/fields.js';
import { LANGUAGE_CHOICES, smallPrint, timeArgs } from '../../shared/words.js';
import { homeButton } from '../../table/find-table.js';
import { absenceWarnings } from './absence-warnings.js';
import type { settingControl, settingsFormControl } from './settings.js';

const settingId = idMaker<typeof settingControl>('setting');
const formId = idMaker<typeof settingsFormControl>('settings-form');

export const CHOICES = {
  notify: NOTIFY.map((value) => ({ value, name: `notify-${value}` as const })),
  language: [{ value: 'auto', name: 'language-auto' as const }, ...LANGUAGE_CHOICES],
  dms: (['on', 'off'] as const).map((value) => ({ value, name: `dms-${value}` as const })),
  confirm: (['on', 'off'] as const).map((value) => ({ value, name: `confirming-${value}` as const })),
  'board-text': (['on', 'off'] as const).map((value) => ({ value, name: `board-text-${value}` as const })),
};

/** Only these are typed, so only these can be refused. */
const TIMES = ['time-zone', 'quiet-hours', 'away-until'] as const;

const onOff = (isOn: boolean) => (isOn ? 'on' : 'off');

function preferencesForm({ t, profile }: Context): Omit<Form, 'id'> {
  const field = (name: keyof typeof CHOICES, picked: string) =>
    choiceField(name, t(`settings-field-${name}`), menuOptions(CHOICES[name], t), picked);
  return {
    title: t('settings-form-preferences'),
    fields: [
      field('notify', profile.notify),
      field('dms', onOff(profile.dms)),
      field('language', profile.language ?? 'auto'),
      field('confirm', onOff(profile.confirm)),
      field('board-text', onOff(profile.boardText)),
    ],
  };
}

function timesForm({ t, profile, now }: Context): Omit<Form, 'id'> {
  const { zone, quiet } = profile;
  const away = awayUntil(profile, now());
  const texts = {
    'time-zone': zone,
    'quiet-hours': quiet && `${wallTime(quiet.from)}-${wallTime(quiet.to)}`,
    'away-until': away === null ? null : DateTime.fromMillis(away, { zone }).toFormat('y-MM-dd HH:mm'),
  };
  const fields = TIMES.map((name) => {
    const words = { label: t(`settings-field-${name}`), description: t(`settings-hint-${name}`) };
    return textField({ name, ...words, required: name === 'time-zone' }, texts[name]);
  });
  return { title: t('settings-form-times'), fields };
}

export const FORMS = { preferences: preferencesForm, times: timesForm };

export async function settingsPanel(
  context: Context,
  isSaved = false,
  problems: readonly Problem[] = [],
): Promise<Message> {
  const { t, profile } = context;
  const now = context.now();
  const { notify, dms, language, zone, quiet } = profile;
  const away = awayUntil(profile, now);
  const refused = TIMES.flatMap((field) =>
    problems
      .filter(({ name }) => name === field)
      .map(({ refusal }) => problemLine(t(`settings-field-${field}`), refusal, t)),
  );
  const savedHeading = refused.length > 0 ? 'fields-others-saved' : 'settings-saved';
  return message(
    ...refused,
    t(isSaved ? savedHeading : 'settings-heading'),
    t('settings-notify', { way: t(`notify-${dms ? notify : 'mention'}`) }),
    !dms && t('settings-dms-off'),
    t('settings-language', { language: language ? languageName(language) : t('language-auto') }),
    `👆 ${t(`confirming-${onOff(profile.confirm)}`)}`,
    profile.boardText && `🔊 ${t('board-text-on')}`,
    t('settings-zone', {
      zone: zoneLabel(zone, t.language, now) + (zone.includes('/') ? ` (\`${zone}\`)` : ''),
      time: DateTime.fromMillis(now, { zone }).toFormat('HH:mm'),
    }),
    zone.startsWith('UTC') && zone !== 'UTC' && smallPrint(t('settings-fixed-offset')),
    quiet
      ? t('settings-quiet', { from: wallTime(quiet.from), to: wallTime(quiet.to) })
      : t('settings-no-quiet'),
    isCutShort(profile.quietHistory, quietHoursOf(profile), now) &&
      smallPrint(t('settings-quiet-cut', { limit: MAX_QUIET_HOURS })),
    away !== null && t('settings-away', timeArgs(away)),
    away !== null && (await absenceWarnings(context, profile, away)),
    smallPrint(t('settings-help')),
    [
      button(t('settings-form-preferences'), formId('preferences')),
      button(t('settings-form-times'), formId('times'), refused.length > 0 ? 'primary' : undefined),
    ],
    [
      ...(away === null ? [] : [button(t('button-back-home'), settingId('away-until'))]),
      { ...homeButton(t), style: undefined },
    ],
  );
}
