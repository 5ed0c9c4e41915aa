import { DateTime } from 'luxon';
import { z } from 'zod';
import { button, type Menu, type Message, message } from '../../../src/chat/message.js';
import type { OptionValues } from '../../../src/chat/request.js';
import { awayUntil, NOTIFY, type Profile, quietHoursOf } from '../../../src/players/profile.js';
import { isCutShort } from '../../../src/players/quiet-hours.js';
import { type Setter, setAway, setDms, setQuiet, setZone } from '../../../src/players/settings.js';
import { andThen, ok } from '../../../src/result.js';
import { MAX_QUIET_HOURS } from '../../../src/tables/limits.js';
import {
  LANGUAGES,
  languageName,
  languageOf,
  type Translate,
  translator,
} from '../../../src/text/translate.js';
import { wallTime } from '../../../src/text/typed/daily-hours.js';
import { searchZones } from '../../../src/text/typed/zone.js';
import { zoneLabel } from '../../../src/text/typed/zone-label.js';
import { type Subcommand, textOption, textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { control, pickedOption } from '../../shared/controls.js';
import { LANGUAGE_CHOICES, smallPrint, timeArgs } from '../../shared/words.js';
import { absenceWarnings } from './absence-warnings.js';

/** They are applied in this order, so that a day of return is read in the zone that is given with it. */
const SETTERS: Readonly<Record<string, Setter>> = {
  notify: (profile, text) => ok({ ...profile, notify: NOTIFY.find((way) => way === text) ?? profile.notify }),
  language: (profile, text) =>
    ok({ ...profile, language: LANGUAGES.find((language) => language === text) ?? null }),
  dms: setDms,
  confirm: (profile, text) => ok({ ...profile, confirm: text !== 'off' }),
  'board-text': (profile, text) => ok({ ...profile, boardText: text === 'on' }),
  'time-zone': setZone,
  'quiet-hours': setQuiet,
  'away-until': setAway,
};

const CHOICES = {
  notify: NOTIFY.map((value) => ({ value, name: `notify-${value}` as const })),
  language: [{ value: 'auto', name: 'language-auto' as const }, ...LANGUAGE_CHOICES],
  dms: (['on', 'off'] as const).map((value) => ({ value, name: `dms-${value}` as const })),
  confirm: (['on', 'off'] as const).map((value) => ({ value, name: `confirming-${value}` as const })),
  'board-text': (['on', 'off'] as const).map((value) => ({ value, name: `board-text-${value}` as const })),
};

async function changeSettings(context: Context, values: OptionValues): Promise<Message> {
  const { players, request, now } = context;
  const given = Object.entries(SETTERS).flatMap(([name, set]) => {
    const text = textOption(values, name);
    return text === undefined ? [] : [{ set, text }];
  });
  if (given.length === 0) return settingsMessage(context, context.profile, false);
  const saved = await players.saveProfile(request.user.id, (profile) => {
    const time = now();
    return given.reduce(
      (edited, { set, text }) => andThen(edited, (value) => set(value, text, time, context.t.language)),
      ok(profile),
    );
  });
  if (!saved.ok) return textReply(context, saved.refusal);
  context.progress.committed = true;
  await players.reschedule(request.user.id);
  if (awayUntil(saved.value, now()) !== awayUntil(context.profile, now()))
    await players.announceAbsence(context.actor);
  const t = translator(saved.value.language ?? languageOf(request.locale));
  return settingsMessage({ ...context, t }, saved.value, true);
}

/** A menu gives the setting's value, and a button turns it off. */
const settingControl = control(
  'setting',
  [z.string()],
  (context, name): Promise<Message> => changeSettings(context, { [name]: pickedOption(context) ?? 'off' }),
);

function menuFor(name: Exclude<keyof typeof CHOICES, 'board-text'>, t: Translate): Menu {
  return {
    kind: 'menu',
    id: settingControl.id(name),
    placeholder: t(`settings-change-${name}`),
    options: CHOICES[name].map((choice) => ({ value: choice.value, label: t(choice.name) })),
  };
}

async function settingsMessage(context: Context, profile: Profile, saved: boolean): Promise<Message> {
  const { t } = context;
  const now = context.now();
  const { notify, dms, language, zone, quiet } = profile;
  const away = awayUntil(profile, now);
  return message(
    t(saved ? 'settings-saved' : 'settings-heading'),
    t('settings-notify', { way: t(`notify-${dms ? notify : 'mention'}`) }),
    !dms && t('settings-dms-off'),
    t('settings-language', { language: language ? languageName(language) : t('language-auto') }),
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
    `👆 ${t(`confirming-${profile.confirm ? 'on' : 'off'}`)}`,
    profile.boardText && `🔊 ${t('board-text-on')}`,
    smallPrint(t('settings-help')),
    menuFor('notify', t),
    menuFor('dms', t),
    menuFor('language', t),
    menuFor('confirm', t),
    away !== null && [button(t('button-back-home'), settingControl.id('away-until'))],
  );
}

export const settings: Subcommand = {
  name: 'settings',
  description: 'command-game-settings',
  options: [
    { name: 'notify', description: 'option-notify', type: 'string', choices: CHOICES.notify },
    { name: 'language', description: 'option-own-language', type: 'string', choices: CHOICES.language },
    { name: 'time-zone', description: 'option-time-zone', type: 'string', autocomplete: true },
    { name: 'quiet-hours', description: 'option-quiet-hours', type: 'string' },
    { name: 'away-until', description: 'option-away-until', type: 'string' },
    { name: 'dms', description: 'option-dms', type: 'string', choices: CHOICES.dms },
    { name: 'confirm', description: 'option-confirm', type: 'string', choices: CHOICES.confirm },
    {
      name: 'board-text',
      description: 'option-own-board-text',
      type: 'string',
      choices: CHOICES['board-text'],
    },
  ],
  run: changeSettings,
  controls: [settingControl],
  suggest: async ({ t, now }, focused, options) =>
    searchZones(textOption(options, focused) ?? '', t.language, now()),
};
