import type { Menu, Message } from '../../src/chat/message.js';
import { button } from '../../src/chat/message.js';
import type { OptionValues } from '../../src/chat/request.js';
import { ok, type Result } from '../../src/result.js';
import { erasePlayer } from '../../src/tables/players/erase.js';
import { makeDue, openTableIds } from '../../src/tables/players/lists.js';
import { NOTIFY, type Profile, updateProfile } from '../../src/tables/players/profile.js';
import { searchZones, setAway, setQuiet, setZone } from '../../src/tables/players/settings.js';
import { LANGUAGES, languageOf, type Translate, translator } from '../../src/text/translate.js';
import { type Subcommand, say, textOption } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { controlId } from '../shared/controls.js';
import { lines, moment, smallPrint } from '../shared/words.js';
import { LANGUAGE_CHOICES } from './new.js';

type Setter = (profile: Profile, text: string, now: number) => Result<Profile>;

/** In this order, so that a day of return is read in the zone given with it. */
const SETTERS: Readonly<Record<string, Setter>> = {
  notify: (profile, text) => ok({ ...profile, notify: NOTIFY.find((way) => way === text) ?? profile.notify }),
  language: (profile, text) =>
    ok({ ...profile, language: LANGUAGES.find((language) => language === text) ?? null }),
  'time-zone': setZone,
  'quiet-hours': setQuiet,
  'away-until': setAway,
};

const CHOICES = {
  notify: NOTIFY.map((value) => ({ value, name: `notify-${value}` as const })),
  language: [{ value: 'auto', name: 'language-auto' as const }, ...LANGUAGE_CHOICES],
};

export async function changeSettings(context: Context, values: OptionValues): Promise<Message> {
  const { store, request, now } = context;
  const given = Object.entries(SETTERS).flatMap(([name, set]) => {
    const text = textOption(values, name);
    return text === undefined ? [] : [{ set, text }];
  });
  if (given.length === 0) return settingsMessage(context.profile, now(), context.t, false);
  const saved = await updateProfile(store, request.user.id, (profile) =>
    given.reduce(
      (edited, { set, text }) => (edited.ok ? set(edited.value, text, now()) : edited),
      ok(profile),
    ),
  );
  if (!saved.ok) return say(context, saved.refusal);
  context.progress.committed = true;
  // Deadlines follow from the settings, so the player's tables must set their timers anew.
  await Promise.all((await openTableIds(store, request.user.id)).map((id) => makeDue(store, id, now())));
  return settingsMessage(
    saved.value,
    now(),
    translator(saved.value.language ?? languageOf(request.locale)),
    true,
  );
}

function wallTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

function settingsMessage(profile: Profile, now: number, t: Translate, saved: boolean): Message {
  const { notify, language, zone, quiet } = profile;
  const away = profile.away.find(({ to }) => to > now);
  const menus = (['notify', 'language'] as const).map(
    (name): Menu => ({
      kind: 'menu',
      id: controlId('setting', '', { argument: name }),
      placeholder: t(`settings-change-${name}`),
      options: CHOICES[name].map((choice) => ({ value: choice.value, label: t(choice.name) })),
    }),
  );
  const text = lines(
    t(saved ? 'settings-saved' : 'settings-heading'),
    t('settings-notify', { way: t(`notify-${notify}`) }),
    t('settings-language', { language: t(`language-${language ?? 'auto'}`) }),
    t('settings-zone', { zone: `\`${zone}\`` }),
    quiet
      ? t('settings-quiet', { from: wallTime(quiet.from), to: wallTime(quiet.to) })
      : t('settings-no-quiet'),
    away && t('settings-away', moment(away.to)),
    smallPrint(t('settings-help')),
  );
  const back = away
    ? [button(t('button-back-home'), controlId('setting', '', { argument: 'away-until' }))]
    : [];
  return { text, rows: [...menus, back] };
}

export const settingsCommand: Subcommand = {
  name: 'settings',
  description: 'command-settings',
  options: [
    { name: 'notify', description: 'option-notify', type: 'string', choices: CHOICES.notify },
    { name: 'language', description: 'option-own-language', type: 'string', choices: CHOICES.language },
    { name: 'time-zone', description: 'option-time-zone', type: 'string', autocomplete: true },
    { name: 'quiet-hours', description: 'option-quiet-hours', type: 'string' },
    { name: 'away-until', description: 'option-away-until', type: 'string' },
  ],
  run: changeSettings,
  suggest: async (_, focused, options) =>
    searchZones(textOption(options, focused) ?? '').map((zone) => ({ name: zone, value: zone })),
};

export async function askToForget({ t }: Context): Promise<Message> {
  const yes = button(t('button-confirm-forget'), controlId('forget', ''), 'danger');
  return { text: t('confirm-forget'), rows: [[yes, button(t('button-dismiss'), controlId('dismiss', ''))]] };
}

export async function forget(context: Context): Promise<Message> {
  await erasePlayer(context.store, context.tables, context.request.user.id);
  return say(context, 'confirmed-forget');
}
