import {
  type APIComponentInLabel,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from 'discord-api-types/v10';
import type { Field, Form } from '../chat/form.js';
import { LIMITS } from '../chat/limits.js';
import { clip } from '../text/user-text.js';
import { PICKABLE_CHANNELS } from './channel-types.js';
import { menuOptionOf } from './payload.js';

/** An empty list would be too few for a required field. */
function defaultsOf<Type>(type: Type, ids: readonly string[], max: number) {
  const defaults = ids.slice(0, max).map((id) => ({ id, type }));
  return { max_values: max, default_values: defaults.length > 0 ? defaults : undefined };
}

function inputOf(field: Field): APIComponentInLabel {
  const { name: custom_id, values, required = false } = field;
  const picker = { custom_id, required, min_values: required ? 1 : 0 };
  switch (field.kind) {
    case 'text':
      return {
        ...{ type: ComponentType.TextInput, custom_id, required, style: TextInputStyle.Short },
        max_length: field.maxLength,
        placeholder: field.placeholder && clip(field.placeholder, LIMITS.option),
        value: values[0] ? clip(values[0], field.maxLength) : undefined,
      };
    case 'choice': {
      const options = field.options.map((each) => ({
        ...menuOptionOf(each),
        default: each.value === values[0],
      }));
      return { type: ComponentType.StringSelect, ...picker, options };
    }
    case 'checks': {
      // A checkbox has no emoji.
      const options = field.options.map((each) => ({
        ...menuOptionOf({ ...each, emoji: undefined }),
        default: values.includes(each.value),
      }));
      return { type: ComponentType.CheckboxGroup, ...picker, max_values: options.length, options };
    }
    case 'user':
      return {
        type: ComponentType.UserSelect,
        ...picker,
        ...defaultsOf(SelectMenuDefaultValueType.User as const, values, field.max),
      };
    default:
      return {
        type: ComponentType.ChannelSelect,
        ...picker,
        ...defaultsOf(SelectMenuDefaultValueType.Channel as const, values, field.max),
        channel_types: PICKABLE_CHANNELS[field.kind],
      };
  }
}

export function modalOf({ id, title, fields }: Form): APIModalInteractionResponseCallbackData {
  const components = fields.map((field) => ({
    type: ComponentType.Label as const,
    label: field.label,
    description: field.description || undefined,
    component: inputOf(field),
  }));
  return { custom_id: id, title, components };
}

/** The form with only some of the users and channels that are picked in it. */
export function keepingPicks(form: Form, isKept: (id: string) => boolean): Form {
  const fields = form.fields.map((field) =>
    'max' in field ? { ...field, values: field.values.filter(isKept) } : field,
  );
  return { ...form, fields };
}
