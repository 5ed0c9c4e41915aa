import { z } from 'zod';
import { type Message, message } from '../../src/chat/message.js';
import type { OptionValues, ServerPlace } from '../../src/chat/request.js';
import { parseTurnTime } from '../../src/clocks/duration.js';
import { andThen, ok, type Result, refuse } from '../../src/result.js';
import { parentChannelOf, type ServerSettings } from '../../src/servers/settings.js';
import { MAX_ALLOWED_CHANNELS } from '../../src/tables/limits.js';
import { checkManagesServer } from '../../src/tables/permissions.js';
import { LANGUAGES, translator } from '../../src/text/translate.js';
import { channelOption, type Subcommand, textOption, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { control, pickedOption } from '../shared/controls.js';
import { SERVER_LANGUAGES, settingsMessage } from './settings-message.js';

/** `value` is an option's text, or a channel's id. */
type Setter = (settings: ServerSettings, value: string) => Result<ServerSettings>;

/** They are applied in this order, so that one command can clear the list of channels and start a new one. */
const SETTERS: Readonly<Record<string, Setter>> = {
  clear: (settings, which) =>
    ok(which === 'channels' ? { ...settings, channels: [] } : { ...settings, noticeBoard: null }),
  language: (settings, text) =>
    ok({ ...settings, language: LANGUAGES.find((language) => language === text) ?? null }),
  'turn-time': (settings, text) => andThen(parseTurnTime(text), (turnTime) => ok({ ...settings, turnTime })),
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
  'notice-board': (settings, id) => ok({ ...settings, noticeBoard: id }),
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

async function changeSettings(context: Context, values: OptionValues): Promise<Message> {
  const { actor, request, messenger, servers, t } = context;
  const { place } = request;
  if (place.serverId === null || !checkManagesServer(actor).ok)
    return textReply(context, 'server-not-manager');
  const before = await servers.checkedSettings(place.serverId, (...ids) => messenger.isDeleted(...ids));
  const given = Object.entries(SETTERS).flatMap(([name, set]) => {
    const value = channelOption(values, name) ?? textOption(values, name);
    return value === undefined ? [] : [{ set, value }];
  });
  if (given.length === 0) return settingsMessage(before, place, t, false);

  const edit = (settings: ServerSettings) =>
    given.reduce((edited, { set, value }) => andThen(edited, (next) => set(next, value)), ok(settings));
  const wanted = edit(before);
  if (!wanted.ok) return textReply(context, wanted.refusal);
  const { noticeBoard } = wanted.value;
  const isBoardChanged = noticeBoard !== before.noticeBoard;
  if (
    isBoardChanged &&
    noticeBoard &&
    !(await openNoticeBoard(context, { ...place, channelId: noticeBoard }, wanted.value))
  )
    return textReply(context, 'server-cannot-post');

  const saved = await servers.saveSettings(actor, edit);
  if (!saved.ok) return textReply(context, saved.refusal);
  context.progress.committed = true;
  if (isBoardChanged) await servers.showLobbies(place.serverId);
  return settingsMessage(saved.value, place, t, true);
}

/** A menu gives the value. A button's value `here` means the channel in which it is pressed. */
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
  controls: [serverControl],
};
