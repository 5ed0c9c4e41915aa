import { channelMention } from '../../src/chat/markup.js';
import { button, type Message, message } from '../../src/chat/message.js';
import type { ServerPlace } from '../../src/chat/request.js';
import { durationPhrase } from '../../src/clocks/duration.js';
import type { MessageId } from '../../src/result.js';
import { isNamedChannel, type ServerSettings } from '../../src/servers/settings.js';
import { languageName, type Translate } from '../../src/text/translate.js';
import { idMaker } from '../shared/controls.js';
import { LANGUAGE_CHOICES, smallPrint } from '../shared/words.js';
import type { serverControl } from './settings.js';

const settingId = idMaker<typeof serverControl>('server');

export const SERVER_LANGUAGES = [
  { value: 'auto', name: 'server-language-auto' as const },
  ...LANGUAGE_CHOICES,
];

export function settingsMessage(
  settings: ServerSettings,
  place: ServerPlace,
  t: Translate,
  saved: boolean,
): Message {
  const { language, turnTime, channels, threads, keepsBoards, noticeBoard } = settings;
  const setting = (label: MessageId, name: string, value: string | boolean) =>
    button(t(label), settingId(name, String(value)));
  return message(
    t(saved ? 'server-saved' : 'server-heading'),
    t('server-language', { language: t(language ? languageName(language) : 'server-language-auto') }),
    t('server-turn-time', { length: turnTime === null ? t('lobby-no-clock') : durationPhrase(turnTime) }),
    channels.length > 0
      ? t('server-channels', { channels: channels.map(channelMention).join(', ') })
      : t('server-any-channel'),
    t(threads ? 'server-threads-on' : 'server-threads-off'),
    t(keepsBoards ? 'server-boards-kept' : 'server-boards-shrunk'),
    noticeBoard
      ? t('server-notice-board', { channel: channelMention(noticeBoard) })
      : t('server-no-notice-board'),
    smallPrint(noticeBoard !== null && t('server-notice-scope')),
    smallPrint(t('server-help')),
    {
      kind: 'menu',
      id: settingId('language'),
      placeholder: t('server-change-language'),
      options: SERVER_LANGUAGES.map(({ value, name }) => ({ value, label: t(name) })),
    },
    [
      setting(threads ? 'button-threads-off' : 'button-threads-on', 'threads', !threads),
      setting(keepsBoards ? 'button-shrink-boards' : 'button-keep-boards', 'keep-boards', !keepsBoards),
    ],
    [
      ...(isNamedChannel(settings, place)
        ? []
        : [setting(channels.length > 0 ? 'button-allow-here' : 'button-only-here', 'allow-channel', 'here')]),
      ...(channels.length > 0 ? [setting('button-any-channel', 'clear', 'channels')] : []),
    ],
    [
      ...(place.thread || noticeBoard === place.channelId
        ? []
        : [setting('button-notice-board-here', 'notice-board', 'here')]),
      ...(noticeBoard ? [setting('button-no-notice-board', 'clear', 'notice-board')] : []),
    ],
  );
}
