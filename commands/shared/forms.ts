import type { Field, Form, Reply } from '../../src/chat/form.js';
import type { Message } from '../../src/chat/message.js';
import { nonceFrom } from '../../src/chat/nonce.js';
import type { FormValues, OptionValue, OptionValues } from '../../src/chat/request.js';
import { textReply } from './command.js';
import type { Context } from './context.js';
import type { Control } from './controls.js';

// A form's id is `CONTROL|ONCE|DIGESTS`: the control that opened it, a tag of that one opening, and what each field showed.

const ONCE_LENGTH = 8;
const DIGEST_LENGTH = 4;

export interface Answers {
  readonly all: FormValues;
  /** Only the fields that the user edited. Saving just these lets an old form undo no later change. */
  readonly changed: FormValues;
}

/** Marks a control whose handler uses `askInForm`. Its form has to be Discord's first response, so the handler must be quick. */
export function formControl<C extends Control>(control: C): C {
  return { ...control, opensForm: true };
}

/** The id of the control that opened a form. */
export function openerOf(formId: string): string {
  return formId.replace(/\|.*/s, '');
}

/** A text, an option's value, or the id of a user or a channel. */
export function textOf(value: OptionValue): string {
  return typeof value !== 'object' ? String(value) : 'handle' in value ? value.id : value.channelId;
}

/** Each field's one answer, as if it were a command's option. An empty field gives `ifEmpty`. */
export function asOptions(values: FormValues, ifEmpty?: string): OptionValues {
  return Object.fromEntries(Object.entries(values).map(([name, [first]]) => [name, first ?? ifEmpty]));
}

function digestOf(texts: readonly string[]): string {
  return nonceFrom(JSON.stringify(texts.toSorted())).slice(0, DIGEST_LENGTH);
}

function fits(field: Field, values: readonly OptionValue[]): boolean {
  const texts = values.map(textOf);
  if (values.length === 0) return !field.required;
  if (new Set(texts).size < texts.length) return false;
  if ('max' in field) {
    const key = field.kind === 'user' ? 'handle' : 'channelId';
    return values.length <= field.max && values.every((value) => typeof value === 'object' && key in value);
  }
  if (field.kind !== 'checks' && values.length > 1) return false;
  return texts.every((text) =>
    field.kind === 'text'
      ? [...text].length <= field.maxLength
      : field.options.some(({ value }) => value === text),
  );
}

/**
 * Shows a form, or gives its answers to `submit`. A control's handler is run both times, so its checks of who may use it
 * hold for the answers too, and these must fit the form as it would be shown now.
 */
export async function askInForm(
  context: Context,
  { title, fields }: Omit<Form, 'id'>,
  submit: (context: Context, answers: Answers) => Promise<Message>,
): Promise<Reply> {
  const { request } = context;
  const { input } = request;
  if (input.kind === 'command') throw new Error('Only a control can open a form');
  if (input.kind === 'control') {
    const digests = fields.map(({ values }) => digestOf(values)).join('');
    return { id: [input.id, nonceFrom(request.id).slice(0, ONCE_LENGTH), digests].join('|'), title, fields };
  }

  const [, , digests = ''] = input.id.split('|');
  const given = fields.map((field, index) => {
    const values = input.values[field.name] ?? [];
    const isChanged = !digests.startsWith(digestOf(values.map(textOf)), index * DIGEST_LENGTH);
    return { field, values, isChanged };
  });
  if (
    digests.length !== fields.length * DIGEST_LENGTH ||
    !given.every(({ field, values }) => fits(field, values))
  )
    return textReply(context, 'form-out-of-date');

  const byName = (answered: typeof given) =>
    Object.fromEntries(answered.map(({ field, values }) => [field.name, values]));
  // A form that is sent twice counts as one request.
  const once = { ...request, id: nonceFrom(`${request.user.id} ${input.id}`) };
  return submit(
    { ...context, request: once },
    { all: byName(given), changed: byName(given.filter(({ isChanged }) => isChanged)) },
  );
}
