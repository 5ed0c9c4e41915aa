import { z } from 'zod';
import type { Reply } from '../../../src/chat/form.js';
import { button, type Message } from '../../../src/chat/message.js';
import type { OptionValues } from '../../../src/chat/request.js';
import { awayUntil, NOTIFY, type Profile } from '../../../src/players/profile.js';
import { setAway, setDms, setQuiet, setZone } from '../../../src/players/settings.js';
import { ok, unwrap } from '../../../src/result.js';
import { LANGUAGES, type Language, languageOf, translator } from '../../../src/text/translate.js';
import { searchZones } from '../../../src/text/typed/zone.js';
import { type Subcommand, textOption } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { control, pickedOption } from '../../shared/controls.js';
import { applyEach, nothingSaved, type Setters } from '../../shared/fields.js';
import { askInForm, asOptions, formControl } from '../../shared/forms.js';
import { CHOICES, FORMS, settingsPanel } from './settings-panel.js';

/** They are applied in this order, so that a day of return is read in the zone that is given with it. */
function settersAt(now: number, typedIn: Language): Setters<Profile> {
  return {
    notify: (profile, text) =>
      ok({ ...profile, notify: NOTIFY.find((way) => way === text) ?? profile.notify }),
    language: (profile, text) =>
      ok({ ...profile, language: LANGUAGES.find((language) => language === text) ?? null }),
    dms: setDms,
    confirm: (profile, text) => ok({ ...profile, confirm: text !== 'off' }),
    'board-text': (profile, text) => ok({ ...profile, boardText: text === 'on' }),
    'time-zone': (profile, text) => setZone(profile, text, now, typedIn),
    'quiet-hours': (profile, text) => setQuiet(profile, text, now),
    'away-until': (profile, text) => setAway(profile, text, now, typedIn),
  };
}

/** A command is saved whole or not at all. Of a form, every good field is saved. */
async function changeSettings(context: Context, values: OptionValues): Promise<Message> {
  const { players, request, now } = context;
  const edit = (profile: Profile) => applyEach(profile, settersAt(now(), context.t.language), values);
  const { applied, problems } = edit(context.profile);
  if (problems[0] && request.input.kind !== 'form') return nothingSaved(problems[0], context.t);
  if (applied === 0) return settingsPanel(context, false, problems);
  const profile = unwrap(await players.saveProfile(request.user.id, (stored) => ok(edit(stored).edited)));
  context.progress.committed = true;
  await players.reschedule(request.user.id);
  if (awayUntil(profile, now()) !== awayUntil(context.profile, now()))
    await players.announceAbsence(context.actor);
  const t = translator(profile.language ?? languageOf(request.locale));
  return settingsPanel({ ...context, profile, t }, true, problems);
}

/** A menu gives the setting's value, and a button turns it off. A name that is no setting only shows the panel. */
export const settingControl = control(
  'setting',
  [z.string()],
  (context, name): Promise<Message> => changeSettings(context, { [name]: pickedOption(context) ?? 'off' }),
);

export const settingsFormControl = formControl(
  control(
    'settings-form',
    [z.enum(['preferences', 'times'])],
    (context, name): Promise<Reply> =>
      askInForm(context, FORMS[name](context), (answering, { changed }) =>
        changeSettings(answering, asOptions(changed, 'off')),
      ),
  ),
);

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
  controls: [settingControl, settingsFormControl],
  offers: { home: ({ t }) => [button(t('settings-button'), settingControl.id('show'))] },
  suggest: async ({ t, now }, focused, options) =>
    searchZones(textOption(options, focused) ?? '', t.language, now()),
};
