import { z } from 'zod';
import type { Reply } from '../../src/chat/form.js';
import { button, type Message, message } from '../../src/chat/message.js';
import type { FormValues, OptionValues, ServerPlace } from '../../src/chat/request.js';
import { parseTurnTime } from '../../src/clocks/duration.js';
import { andThen, ok, refuse, unwrap } from '../../src/result.js';
import { parentChannelOf, type ServerSettings } from '../../src/servers/settings.js';
import { MAX_ALLOWED_CHANNELS } from '../../src/tables/limits.js';
import { checkManagesServer } from '../../src/tables/permissions.js';
import { LANGUAGES, translator } from '../../src/text/translate.js';
import { type Subcommand, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { control, pickedOption } from '../shared/controls.js';
import { applyEach, nothingSaved, type Setters } from '../shared/fields.js';
import { askInForm, asOptions, formControl, textOf } from '../shared/forms.js';
import { FORMS, SERVER_LANGUAGES } from './settings-forms.js';
import { settingsPanel } from './settings-panel.js';

/** They are applied in this order, so that one command can clear the list of channels and start a new one. */
const SETTERS: Setters<ServerSettings> = {
  clear: (settings, which) =>
    ok(which === 'channels' ? { ...settings, channels: [] } : { ...settings, noticeBoard: null }),
  language: (settings, text) =>
    ok({ ...settings, language: LANGUAGES.find((language) => language === text) ?? null }),
  'turn-time': (settings, text) => andThen(parseTurnTime(text), (turnTime) => ok({ ...settings, turnTime })),
  channels: (settings, ids) => ok({ ...settings, channels: ids.split(',').filter(Boolean) }),
  'allow-channel'(settings, id) {
    const channels = [...new Set([...settings.channels, id])];
    return channels.length > MAX_ALLOWED_CHANNELS
      ? refuse('server-too-many-channels', { limit: MAX_ALLOWED_CHANNELS })
      : ok({ ...settings, channels });
  },
  'remove-channel'(settings, id) {
    if (!settings.channels.includes(id)) return refuse('server-channel-not-listed');
    return ok({ ...settings, channels: settings.channels.filter((other) => other !== id) });
  },
  threads: (settings, text) => ok({ ...settings, threads: text === 'true' }),
  'keep-boards': (settings, text) => ok({ ...settings, keepsBoards: text === 'true' }),
  'notice-board': (settings, id) => ok({ ...settings, noticeBoard: id || null }),
};

/** The first message on a notice board shows that the bot can post there. */
async function openNoticeBoard(
  { messenger, request, t }: Context,
  place: ServerPlace,
  { language }: ServerSettings,
) {
  const greeting = message(translator(language ?? t.language)('notice-greeting'));
  return (await messenger.post(place, { ...greeting, silent: true }, request.id)).ok;
}

/** Anyone but a manager is told who can. */
function asManager<R extends Reply>(context: Context, run: (place: ServerPlace) => Promise<R>) {
  const { place } = context.request;
  return place.serverId !== null && checkManagesServer(context.actor).ok
    ? run(place)
    : Promise.resolve(textReply(context, 'server-settings-not-manager'));
}

/** A command is saved whole or not at all. Of a form, every good field is saved. */
async function save(context: Context, place: ServerPlace, values: OptionValues): Promise<Message> {
  const { actor, request, messenger, servers, tournaments, t } = context;
  const isWhole = request.input.kind !== 'form';
  const before = await servers.checkedSettings(place.serverId, (...ids) => messenger.isDeleted(...ids));
  const wanted = applyEach(before, SETTERS, values);
  if (isWhole && wanted.problems[0]) return nothingSaved(wanted.problems[0], t);

  const { noticeBoard } = wanted.edited;
  const isBoardRefused =
    noticeBoard !== null &&
    noticeBoard !== before.noticeBoard &&
    !(await openNoticeBoard(context, { ...place, channelId: noticeBoard }, wanted.edited));
  const setters: Setters<ServerSettings> = isBoardRefused
    ? { ...SETTERS, 'notice-board': () => refuse('server-cannot-post') }
    : SETTERS;
  const { applied, problems } = applyEach(before, setters, values);
  if (isWhole && problems[0]) return nothingSaved(problems[0], t);
  if (applied === 0) return settingsPanel(before, place, t, false, problems);

  const saved = unwrap(
    await servers.saveSettings(actor, (stored) => ok(applyEach(stored, setters, values).edited)),
  );
  context.progress.committed = true;
  if (saved.noticeBoard !== before.noticeBoard) {
    await servers.showLobbies(place.serverId);
    await tournaments.showSignUps(place.serverId);
  }
  return settingsPanel(saved, place, t, true, problems);
}

function changeSettings(context: Context, values: OptionValues): Promise<Message> {
  return asManager(context, (place) => save(context, place, values));
}

/** An empty time means no clock, and a field of channels gives all their ids. */
function optionsOf(changed: FormValues): OptionValues {
  return {
    ...asOptions(changed, 'off'),
    channels: changed.channels?.map(textOf).join(),
    'notice-board': changed['notice-board']?.map(textOf).join(),
  };
}

export const serverFormControl = formControl(
  control(
    'server-form',
    [z.enum(['tables', 'channels'])],
    (context, name): Promise<Reply> =>
      asManager(context, async (place) =>
        askInForm(
          context,
          FORMS[name](await context.reads.server(place.serverId), context.t),
          (answering, { changed }) => save(answering, place, optionsOf(changed)),
        ),
      ),
  ),
);

/** A menu gives the value. A button's value `here` means the channel in which it is pressed. With no value, it shows the panel. */
export const serverControl = control(
  'server',
  [z.string(), z.string().optional()],
  (context, name, fixed): Promise<Message> => {
    const value = pickedOption(context) ?? fixed;
    return changeSettings(context, {
      [name]: value === 'here' ? parentChannelOf(context.request.place) : value,
    });
  },
);

export const settings: Subcommand = {
  name: 'settings',
  description: 'command-server-settings',
  options: [
    { name: 'language', description: 'option-server-language', type: 'string', choices: SERVER_LANGUAGES },
    { name: 'turn-time', description: 'option-server-turn-time', type: 'string' },
    { name: 'allow-channel', description: 'option-allow-channel', type: 'channel' },
    { name: 'remove-channel', description: 'option-remove-channel', type: 'channel' },
    { name: 'threads', description: 'option-threads', type: 'boolean' },
    { name: 'keep-boards', description: 'option-keep-boards', type: 'boolean' },
    { name: 'notice-board', description: 'option-notice-board', type: 'text-channel' },
    {
      name: 'clear',
      description: 'option-clear',
      type: 'string',
      choices: [
        { value: 'channels', name: 'button-any-channel' },
        { value: 'notice-board', name: 'button-no-notice-board' },
      ],
    },
  ],
  run: changeSettings,
  controls: [serverControl, serverFormControl],
  offers: {
    home: ({ t, actor }) =>
      checkManagesServer(actor).ok ? [button(t('server-button'), serverControl.id('show', undefined))] : [],
  },
};
