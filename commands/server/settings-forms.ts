import type { Form } from '../../src/chat/form.js';
import { turnTimeText } from '../../src/clocks/duration.js';
import type { ServerSettings } from '../../src/servers/settings.js';
import { MAX_ALLOWED_CHANNELS } from '../../src/tables/limits.js';
import type { Translate } from '../../src/text/translate.js';
import { choiceField, menuOptions, textField } from '../shared/fields.js';
import { LANGUAGE_CHOICES } from '../shared/words.js';

export const SERVER_LANGUAGES = [
  { value: 'auto', name: 'server-language-auto' as const },
  ...LANGUAGE_CHOICES,
];

const THREADS = [
  { value: 'false', name: 'button-threads-off' },
  { value: 'true', name: 'button-threads-on' },
] as const;

const BOARDS = [
  { value: 'false', name: 'button-shrink-boards' },
  { value: 'true', name: 'button-keep-boards' },
] as const;

function tablesForm(settings: ServerSettings, t: Translate): Omit<Form, 'id'> {
  const { language, turnTime, threads, keepsBoards } = settings;
  return {
    title: t('server-form-tables'),
    fields: [
      choiceField(
        'language',
        t('server-field-language'),
        menuOptions(SERVER_LANGUAGES, t),
        language ?? 'auto',
      ),
      textField(
        { name: 'turn-time', label: t('server-field-turn-time'), description: t('server-hint-turn-time') },
        turnTime === null ? null : turnTimeText(turnTime),
      ),
      choiceField('threads', t('server-field-threads'), menuOptions(THREADS, t), String(threads)),
      choiceField('keep-boards', t('server-field-keep-boards'), menuOptions(BOARDS, t), String(keepsBoards)),
    ],
  };
}

function channelsForm({ channels, noticeBoard }: ServerSettings, t: Translate): Omit<Form, 'id'> {
  const labelled = (name: 'channels' | 'notice-board') => ({
    name,
    label: t(`server-field-${name}`),
    description: t(`server-hint-${name}`),
  });
  return {
    title: t('server-form-channels'),
    fields: [
      { ...labelled('channels'), kind: 'channel', max: MAX_ALLOWED_CHANNELS, values: channels },
      { ...labelled('notice-board'), kind: 'text-channel', max: 1, values: noticeBoard ? [noticeBoard] : [] },
    ],
  };
}

export const FORMS = { tables: tablesForm, channels: channelsForm };
