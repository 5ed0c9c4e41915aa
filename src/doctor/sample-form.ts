import type { Field, Form } from '../chat/form.js';
import type { Request } from '../chat/request.js';
import { translator } from '../text/translate.js';
import { SAMPLE_PREFIX } from './sample-controls.js';

/** It has every kind of field. Each is filled in and required, so an answer that is missing was lost on the way. */
export function sampleForm({ locale, user, place }: Request): Form {
  const t = translator(locale);
  const options = ['1', '2'].map((value) => ({ value, label: value }));
  const fields: Field[] = [
    { kind: 'text', name: 'text', label: t('doctor-form-text'), maxLength: 20, values: ['Portolan'] },
    { kind: 'choice', name: 'menu', label: t('doctor-form-menu'), options, values: ['2'] },
    { kind: 'checks', name: 'checkboxes', label: t('doctor-form-checks'), options, values: ['1'] },
    { kind: 'user', name: 'user', label: t('doctor-form-user'), max: 2, values: [user.id] },
    {
      kind: 'channel',
      name: 'channel',
      label: t('doctor-form-channel'),
      max: 2,
      values: [place.thread?.parentId ?? place.channelId],
    },
  ];
  return {
    id: `${SAMPLE_PREFIX}form`,
    title: t('doctor-form'),
    fields: fields.map((field) => ({ ...field, required: true })),
  };
}
