import type { Field, Form } from '../chat/form.js';
import type { MenuOption } from '../chat/message.js';
import type { FormValues, OptionValue } from '../chat/request.js';
import { ok, type Result, refuse } from '../result.js';
import { type Directory, typedForm } from './command-parser.js';
import type { FieldAnswer, ShownField, ShownForm } from './protocol.js';

function optionsOf(kind: Field['kind'], { people, channels }: Directory): MenuOption[] {
  return kind === 'user'
    ? people.map((person) => ({ value: person.id, label: person.name, description: typedForm(person) }))
    : channels.map((channel) => ({ value: channel.channelId, label: typedForm(channel) }));
}

function shownFieldOf(field: Field, directory: Directory): ShownField {
  if (field.kind === 'text') return field;
  if ('max' in field) return { ...field, options: optionsOf(field.kind, directory) };
  return { ...field, max: field.kind === 'choice' ? 1 : field.options.length };
}

/** Lists the members and channels that can be picked, as Discord's client does. */
export function shownFormOf(form: Form, directory: Directory): ShownForm {
  return { ...form, fields: form.fields.map((field) => shownFieldOf(field, directory)) };
}

function resolve(
  kind: Field['kind'],
  value: string,
  { people, channels }: Directory,
): OptionValue | undefined {
  if (kind === 'user') return people.find(({ id }) => id === value);
  if (kind === 'channel' || kind === 'text-channel')
    return channels.find(({ channelId }) => channelId === value);
  return value;
}

/** Turns the ids that were picked into people and channels. */
export function formValuesOf(answers: readonly FieldAnswer[], directory: Directory): Result<FormValues> {
  const entries: [string, OptionValue[]][] = [];
  for (const { name, kind, values } of answers) {
    const resolved = values.flatMap((value) => resolve(kind, value, directory) ?? []);
    if (resolved.length < values.length) return refuse('playground-pick-gone');
    entries.push([name, resolved]);
  }
  return ok(Object.fromEntries(entries));
}
