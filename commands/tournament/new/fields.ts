// How each option of a new tournament is asked for, and shown.

import type { Field } from '../../../src/chat/form.js';
import type { OptionValue } from '../../../src/chat/request.js';
import { isMessageId, type Translate } from '../../../src/text/translate.js';
import type { OptionSpec } from '../../any-game/game-module.js';
import { textField } from '../../shared/fields.js';
import { textOf } from '../../shared/forms.js';
import { USUAL, valuesOf } from './draft.js';

/** With more numbers than this, typing one is quicker than finding it. */
const NUMBERS_IN_A_MENU = 8;
/** The menu's value for an option that is left to its default. */
export const UNSET = 'unset';

/** A game's own option goes by its name in the command, unless it has been given a label. */
export function labelOf({ name }: Pick<OptionSpec, 'name'>, t: Translate): string {
  const id = `tournament-field-${name}`;
  return isMessageId(id) ? t(id) : name;
}

/** What it means to leave an option empty. */
export function unsetText({ name, max = 0 }: OptionSpec, t: Translate): string {
  const id = `tournament-unset-${name}`;
  return t(isMessageId(id) ? id : 'tournament-as-usual', { max });
}

export function valueText({ choices }: OptionSpec, value: OptionValue, t: Translate): string {
  if (typeof value === 'boolean') return t(value ? 'tournament-yes' : 'tournament-no');
  const choice = choices?.find((each) => each.value === value);
  return choice ? t(choice.name) : textOf(value);
}

export function fieldOf(option: OptionSpec, text: string | undefined, t: Translate): Field {
  const { name, type, required } = option;
  const labelled = {
    name,
    label: labelOf(option, t),
    description: required ? undefined : t(option.description),
  };
  const values = valuesOf(option);
  const isTyped = !values || (type === 'integer' && values.length > NUMBERS_IN_A_MENU);
  if (isTyped) return textField({ ...labelled, required }, text, type === 'string' ? option.max : undefined);
  const isAlwaysSet = required || name === 'language' || name in USUAL;
  const options = [
    ...(isAlwaysSet ? [] : [{ value: UNSET, label: unsetText(option, t) }]),
    ...values.map((value) => ({ value: textOf(value), label: valueText(option, value, t) })),
  ];
  return { ...labelled, kind: 'choice', required: true, options, values: [text ?? UNSET] };
}
