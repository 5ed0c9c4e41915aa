import { channelMention } from '../../src/chat/markup.js';
import { button, type Message, message } from '../../src/chat/message.js';
import type { ServerPlace } from '../../src/chat/request.js';
import { durationPhrase } from '../../src/clocks/duration.js';
import { isNamedChannel, type ServerSettings } from '../../src/servers/settings.js';
import { languageName, type Translate } from '../../src/text/translate.js';
import { idMaker } from '../shared/controls.js';
import type { Problem } from '../shared/fields.js';
import { problemLine } from '../shared/fields.js';
import { smallPrint } from '../shared/words.js';
import { homeButton } from '../table/find-table.js';
import type { serverControl, serverFormControl } from './settings.js';

const settingId = idMaker<typeof serverControl>('server');
const formId = idMaker<typeof serverFormControl>('server-form');

/** The fields that can be refused, each with the form that it is in. */
const REFUSABLE = [
  { field: 'turn-time', form: 'tables' },
  { field: 'notice-board', form: 'channels' },
] as const;

export function settingsPanel(
  settings: ServerSettings,
  place: ServerPlace,
  t: Translate,
  isSaved: boolean,
  problems: readonly Problem[],
): Message {
  const { language, turnTime, channels, threads, keepsBoards, noticeBoard } = settings;
  const refused = REFUSABLE.flatMap((each) =>
    problems.filter(({ name }) => name === each.field).map(({ refusal }) => ({ ...each, refusal })),
  );
  const formButton = (name: 'tables' | 'channels') =>
    button(
      t(`server-form-${name}`),
      formId(name),
      refused.some(({ form }) => form === name) ? 'primary' : undefined,
    );
  // Discord's menus do not offer a media channel, so it can only be allowed from one of its posts.
  const offersHere = !isNamedChannel(settings, place) && (channels.length > 0 || place.thread !== undefined);
  const savedHeading = refused.length > 0 ? 'fields-others-saved' : 'server-saved';
  return message(
    ...refused.map(({ field, refusal }) => problemLine(t(`server-field-${field}`), refusal, t)),
    t(isSaved ? savedHeading : 'server-heading'),
    t('server-language', { language: t(language ? languageName(language) : 'server-language-auto') }),
    t('server-turn-time', { length: turnTime === null ? t('lobby-no-clock') : durationPhrase(turnTime) }),
    t(threads ? 'server-threads-on' : 'server-threads-off'),
    t(keepsBoards ? 'server-boards-kept' : 'server-boards-shrunk'),
    channels.length > 0
      ? t('server-channels', { channels: channels.map(channelMention).join(', ') })
      : t('server-any-channel'),
    noticeBoard
      ? t('server-notice-board', { channel: channelMention(noticeBoard) })
      : t('server-no-notice-board'),
    smallPrint(noticeBoard !== null && t('server-notice-scope')),
    smallPrint(t('server-help')),
    [formButton('tables'), formButton('channels'), { ...homeButton(t), style: undefined }],
    offersHere && [
      button(
        t(channels.length > 0 ? 'button-allow-here' : 'button-only-here'),
        settingId('allow-channel', 'here'),
      ),
    ],
  );
}
